# Ammo in a box for the rocket launcher, down from 5.
amount: 4
