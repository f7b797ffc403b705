# The gauntlet: a spinning blade for when all else is empty.

# How it strikes: melee (by touch), instant (along a line, at once) or projectile.
kind: melee

# Damage from one touch.
damage: 50

# Time to recover after a hit. A miss costs nothing.
reload: 400ms

# How far it reaches. A player is 56 units tall.
range: 32

# Ammo that each shot uses. At 0 it never runs out.
ammo_per_shot: 0

# Whether players start each life with it.
starting: true

# Whether a player who dies holding it leaves it behind.
drops: false
