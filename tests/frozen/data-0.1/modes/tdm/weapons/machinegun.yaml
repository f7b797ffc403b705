# In team deathmatch the starting weapon is weaker, so that holding the others matters more.
damage: 5
starting_ammo: 50
