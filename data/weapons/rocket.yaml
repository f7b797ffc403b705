# The rocket launcher: slow shots that need not hit to hurt.

# How it strikes: melee (by touch), instant (along a line, at once) or projectile.
kind: projectile

# Damage from a direct hit.
damage: 100

# Time from one shot to the next. The game fires at most 20 times a second.
reload: 800ms

# How fast a projectile flies. Players run at 320.
speed: 900

# How long a projectile lasts before it bursts by itself.
fuse: 15s

# Damage at the centre of the blast. It fades to nothing at the edge. A player hit directly takes
# none.
splash_damage: 100

# How far the blast reaches.
splash_radius: 120

# The share of the damage that players take from their own shots.
self_damage: 50%

# Ammo that each shot uses. At 0 it never runs out.
ammo_per_shot: 1

# The most ammo a player can carry for it.
max_ammo: 200
