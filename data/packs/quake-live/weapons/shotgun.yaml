# Rings of 6, 6 and 8 pellets, the same in every shot.
damage: 5
pellets: 20
spread_shape: rings
pattern:
  rings: 3
# Uncertain: one source has far smaller rings.
spread: 5.23
max_ammo: 25
