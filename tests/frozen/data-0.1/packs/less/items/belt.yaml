# Ammo in a box for the chaingun, down from 100.
amount: 50
