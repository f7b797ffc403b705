# Ammo in a box for the plasma gun, down from 30.
amount: 20
