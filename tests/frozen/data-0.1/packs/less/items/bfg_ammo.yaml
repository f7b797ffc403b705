# Ammo in a box for the BFG, down from 15.
amount: 8
