# In elimination, players start with this weapon and this much ammo.
starting: true
starting_ammo: 200

# It is the one that they are holding.
in_hand: true
