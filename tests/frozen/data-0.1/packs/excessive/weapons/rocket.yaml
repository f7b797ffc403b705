# A stream of fast rockets, which cannot hurt whoever fired them.
reload: 300ms
speed: 1400
self_damage: 0%

# In hand from the start, and never out of ammo.
starting: yes
ammo_per_shot: 0
