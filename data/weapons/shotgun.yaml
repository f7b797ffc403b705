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

# How shots scatter: centred (mostly near the aim) or square (evenly over a square).
spread_shape: square

# Ammo that each shot uses. At 0 it never runs out.
ammo_per_shot: 1

# The most ammo a player can carry for it.
max_ammo: 200

# What bots expect of it until they learn better, for a target above, level or below at each
# distance. These were measured with expert bots. Bots adjust them when you change the settings
# above. To give a figure of your own, write it under hit_rate or fire_rate instead.

# The share of its damage that lands.
measured_hit_rate:
  up:    { close: 45%, mid: 26%, far: 11%, distant: 2% }
  level: { close: 45%, mid: 26%, far: 11%, distant: 2% }
  down:  { close: 50%, mid: 27%, far: 12%, distant: 2% }

# Time spent firing and reloading, as a share of the time spent aiming at someone in reach. It can
# be over 100% if the weapon reloads while the target is out of sight.
measured_fire_rate:
  up:    { close: 144%, mid: 129%, far: 120%, distant: 115% }
  level: { close: 146%, mid: 128%, far: 121%, distant: 119% }
  down:  { close: 146%, mid: 133%, far: 121%, distant: 112% }

# The weapon as it was when those were measured. Leave these alone when you change the weapon.
measured_when:
  kind_was: instant
  damage_was: 10
  reload_was: 1s
  pellets_was: 11
  spread_was: 4.88
  spread_shape_was: square

# How much bots trust those figures: as much as this long spent firing the weapon themselves.
seed_weight: 6s
