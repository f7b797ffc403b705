# The shotgun: deadly up close, a nuisance from afar.

# How it strikes: melee (by touch), instant (along a line, at once) or projectile.
kind: instant

# Damage from one pellet.
damage: 10

# Pellets in each shot.
pellets: 11

# Time from one shot to the next. The game fires at most 20 times a second.
reload: 1s

# How far to either side of the aim a shot can stray.
spread: 4.88

# Where strays land: centred (mostly near the aim) or square (evenly over a square).
spread_shape: square

# Ammo that each shot uses. At 0 it never runs out.
ammo_per_shot: 1

# The most ammo a player can carry for it.
max_ammo: 200
