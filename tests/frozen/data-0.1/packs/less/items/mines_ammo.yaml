# Ammo in a box for the mine launcher, down from 10.
amount: 5
