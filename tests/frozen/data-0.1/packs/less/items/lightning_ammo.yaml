# Ammo in a box for the lightning gun, down from 60.
amount: 40
