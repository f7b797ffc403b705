# Uncertain: today it is about 18.
damage: 15
knockback: 50%
