# Clan Arena's load-out.
starting_ammo: 50
max_ammo: 50
