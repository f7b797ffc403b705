# Weaker still in team deathmatch.
damage: 4
