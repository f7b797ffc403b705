# Ammo that comes with the lightning gun, down from 100.
amount: 24
