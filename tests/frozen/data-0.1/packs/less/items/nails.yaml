# Ammo in a box for the nailgun, down from 20.
amount: 6
