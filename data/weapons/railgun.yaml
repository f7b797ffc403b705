# The railgun: one exact, heavy shot at any distance, then a long wait.

# How it strikes: melee (by touch), instant (along a line, at once) or projectile.
kind: instant

# Damage from one slug.
damage: 100

# Time from one shot to the next. The game fires at most 20 times a second.
reload: 1.5s

# How far it reaches. A player is 56 units tall.
range: 8192

# How many players in a row one instant shot can harm.
pierce: 4

# Ammo that each shot uses. At 0 it never runs out.
ammo_per_shot: 1

# The most ammo a player can carry for it.
max_ammo: 200
