# Ammo that comes with the mine launcher, down from 5.
amount: 2
