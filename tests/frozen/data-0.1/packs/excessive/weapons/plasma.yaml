# Each ball bursts like a small rocket.
damage: 35
splash_damage: 30
splash_radius: 80
self_damage: 0%

# In hand from the start, and never out of ammo.
starting: yes
ammo_per_shot: 0
