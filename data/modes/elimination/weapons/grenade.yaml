# In elimination, players start with this weapon and this much ammo.
starting: true
starting_ammo: 100
