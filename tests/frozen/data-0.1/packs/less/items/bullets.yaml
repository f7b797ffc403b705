# Ammo in a box for the machine gun, down from 50.
amount: 30
