# The ammo that comes with it.
amount: 50
