# Ammo in a box for the grenade launcher, down from 5.
amount: 4
