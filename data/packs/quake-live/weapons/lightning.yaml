# Uncertain: one source has 7 damage that fades with distance, and 150% knockback.
damage: 6
knockback: 175%
max_ammo: 150
