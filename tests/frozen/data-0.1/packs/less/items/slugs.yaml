# Ammo in a box for the railgun, down from 10.
amount: 5
