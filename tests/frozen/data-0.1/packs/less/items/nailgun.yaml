# Ammo that comes with the nailgun, down from 10.
amount: 2
