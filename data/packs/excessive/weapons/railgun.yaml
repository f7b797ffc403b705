# Fires three times as fast, and pushes harder.
reload: 500ms
knockback: 200%

# In hand from the start, and never out of ammo.
starting: yes
ammo_per_shot: 0
