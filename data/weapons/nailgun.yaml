# The nailgun: a cloud of nails, some slow and some fast.

# How it strikes: melee (by touch), instant (along a line, at once) or projectile.
kind: projectile

# Damage from one nail.
damage: 20

# Nails in each shot.
pellets: 15

# Time from one shot to the next. The game fires at most 20 times a second.
reload: 1s

# How far to either side of the aim a shot can stray.
spread: 3.49

# How fast a projectile flies. Players run at 320.
speed: 1455

# How much faster or slower than that each projectile may be.
speed_spread: 900

# A projectile starts as if it had already flown for this long.
head_start: 0ms

# How long a projectile lasts before it bursts by itself.
fuse: 10s

# Ammo that each shot uses. At 0 it never runs out.
ammo_per_shot: 1

# The most ammo a player can carry for it.
max_ammo: 200
