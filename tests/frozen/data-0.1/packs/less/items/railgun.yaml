# Ammo that comes with the railgun, down from 10.
amount: 2
