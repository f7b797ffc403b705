# The machinegun: weak and steady, and in every hand from the start.

# How it strikes: melee (by touch), instant (along a line, at once) or projectile.
kind: instant

# Damage from one bullet.
damage: 7

# Time from one shot to the next. The game fires at most 20 times a second.
reload: 100ms

# How far to either side of the aim a shot can stray.
spread: 1.4

# Ammo that each shot uses. At 0 it never runs out.
ammo_per_shot: 1

# The most ammo a player can carry for it.
max_ammo: 200

# Whether players start each life with it.
starting: true

# Ammo for it that players start each life with.
starting_ammo: 100

# Whether a player who dies holding it leaves it behind.
drops: false
