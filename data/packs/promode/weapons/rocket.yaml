# Faster, and it throws others further.
speed: 1000
knockback: 120%
self_knockback: 100%
max_ammo: 100
