# Ammo that comes with the chaingun, down from 80.
amount: 24
