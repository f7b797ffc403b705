# Rocket Arena's load-out.
starting_ammo: 50
