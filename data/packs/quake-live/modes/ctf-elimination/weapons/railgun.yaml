# Clan Arena's load-out.
starting_ammo: 25
