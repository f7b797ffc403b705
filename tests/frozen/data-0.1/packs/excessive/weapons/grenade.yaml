# A cluster of three, which cannot hurt whoever threw it.
pellets: 3
spread: 8
reload: 500ms
self_damage: 0%

# In hand from the start, and never out of ammo.
starting: yes
ammo_per_shot: 0
