# Ammo that comes with the grenade launcher, down from 10.
amount: 3
