# The chaingun: a wide hail of bullets that soon runs dry.

# How it strikes: melee (by touch), instant (along a line, at once) or projectile.
kind: instant

# Damage from one bullet.
damage: 7

# Time from one shot to the next. The game fires at most 20 times a second.
reload: 30ms

# How far to either side of the aim a shot can stray.
spread: 4.19

# Ammo that each shot uses. At 0 it never runs out.
ammo_per_shot: 1

# The most ammo a player can carry for it.
max_ammo: 200
