# In team deathmatch weapons are scarce.
respawn: 30s
