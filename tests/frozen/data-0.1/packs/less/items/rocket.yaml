# Ammo that comes with the rocket launcher, down from 10.
amount: 3
