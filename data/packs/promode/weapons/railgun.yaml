# Uncertain: today it is 80.
damage: 100
max_ammo: 100
