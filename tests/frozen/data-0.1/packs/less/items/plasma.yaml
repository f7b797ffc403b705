# Ammo that comes with the plasma gun, down from 50.
amount: 12
