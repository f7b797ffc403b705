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

# With a rune that refills: how much ammo grows back, how often, and up to what.
refill:
  amount: 5
  interval: 1.5s
  limit: 50

# What bots expect of it until they learn better, for a target above, level or below at each
# distance. These were measured with expert bots. Bots adjust them when you change the settings
# above. To give a figure of your own, write it under hit_rate or fire_rate instead.

# The share of its damage that lands.
measured_hit_rate:
  up:    { close: 39%, mid: 32%, far: 28%, distant: 29% }
  level: { close: 40%, mid: 36%, far: 31%, distant: 28% }
  down:  { close: 39%, mid: 33%, far: 29%, distant: 28% }

# Time spent firing and reloading, as a share of the time spent aiming at someone in reach. It can
# be over 100% if the weapon reloads while the target is out of sight.
measured_fire_rate:
  up:    { close: 97%, mid: 94%, far: 91%, distant: 90% }
  level: { close: 97%, mid: 97%, far: 91%, distant: 89% }
  down:  { close: 96%, mid: 95%, far: 92%, distant: 90% }

# The weapon as it was when those were measured. Leave these alone when you change the weapon.
measured_when:
  kind_was: instant
  damage_was: 8
  reload_was: 50ms
  range_was: 768

# How much bots trust those figures: as much as this long spent firing the weapon themselves.
seed_weight: 6s
