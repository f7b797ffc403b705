# Ammo that comes with the BFG, down from 20.
amount: 4
