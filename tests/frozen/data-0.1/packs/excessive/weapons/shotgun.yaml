# A wall of pellets, twice a second.
pellets: 24
spread: 7
reload: 500ms

# In hand from the start, and never out of ammo.
starting: yes
ammo_per_shot: 0
