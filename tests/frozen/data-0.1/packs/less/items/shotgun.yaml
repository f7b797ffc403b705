# Ammo that comes with the shotgun, down from 10.
amount: 3
