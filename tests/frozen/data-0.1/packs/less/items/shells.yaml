# Ammo in a box for the shotgun, down from 10.
amount: 5
