# The lightning gun: a short beam that must be held on its target.

# How it strikes: melee (by touch), instant (along a line, at once) or projectile.
kind: instant

# Damage from each moment of contact.
damage: 8

# Time from one shot to the next. The game fires at most 20 times a second.
reload: 50ms

# How far it reaches. A player is 56 units tall.
range: 768

# Ammo that each shot uses. At 0 it never runs out.
ammo_per_shot: 1

# The most ammo a player can carry for it.
max_ammo: 200
