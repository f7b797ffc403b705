# Weaker, and with less ammo at the start.
damage: 5
starting_ammo: 50
