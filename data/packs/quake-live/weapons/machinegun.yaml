# Weaker, and more exact.
damage: 5
# Uncertain: it may be 1.4.
spread: 1.05
max_ammo: 150
