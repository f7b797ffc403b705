# Ammo that comes with the machine gun, down from 40.
amount: 15
