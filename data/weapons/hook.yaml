# The grappling hook: it harms nobody, and pulls its owner to whatever it hits.

# It is left out unless a pack such as hook, or a server under the game's own rules, has it.
enabled: no

# How it strikes: melee (by touch), instant (along a line, at once) or projectile.
kind: projectile

# Damage from a direct hit.
damage: 0

# Time from one shot to the next. The game fires at most 20 times a second.
reload: 400ms

# How fast a projectile flies. Players run at 320.
speed: 800

# How long it flies before it is lost.
fuse: 10s

# Above 0, a projectile is a hook: it holds on to what it hits, and pulls its owner there at this
# speed until the trigger is let go. The game's client predicts only 800.
pull: 800

# Ammo that each shot uses. At 0 it never runs out.
ammo_per_shot: 0

# Whether a player who dies holding it leaves it behind.
drops: no
