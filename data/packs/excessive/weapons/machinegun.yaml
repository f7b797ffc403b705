# Twice as many bullets, each with more damage.
reload: 50ms
damage: 12

# In hand from the start, and never out of ammo.
starting: yes
ammo_per_shot: 0
