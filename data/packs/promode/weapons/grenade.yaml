# Uncertain: it may be 600ms.
reload: 700ms
max_ammo: 100
