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

# How shots scatter: centred (mostly near the aim), square (evenly over a square) or rings (a fixed
# pattern).
spread_shape: square

# The rings, if that is the shape. Remove the marks to use these lines.
# pattern:
#   # How many rings share the pellets. The outermost is at the full spread.
#   rings: 2
#   # The size of the innermost, as a share of the spread. With auto, they are evenly spaced.
#   inner: auto
#   # How far each pellet may stray from its place, as a share of the spread.
#   jitter: 0%

# Ammo that each shot uses. At 0 it never runs out.
ammo_per_shot: 1

# The most ammo a player can carry for it.
max_ammo: 200

# With a rune that refills: how much ammo grows back, how often, and up to what.
refill:
  amount: 1
  interval: 1.5s
  limit: 10

# What bots expect of it until they learn better, for a target above, level or below at each
# distance. These were measured with expert bots. Bots adjust them when you change the settings
# above. To give a figure of your own, write it under hit_rate or fire_rate instead.

# The share of its damage that lands.
measured_hit_rate:
  up:    { close: 34%, mid: 17%, far: 10%, distant: 2% }
  level: { close: 34%, mid: 20%, far: 9%, distant: 2% }
  down:  { close: 36%, mid: 19%, far: 12%, distant: 3% }

# Time spent firing and reloading, as a share of the time spent aiming at someone in reach. It can
# be over 100% if the weapon reloads while the target is out of sight.
measured_fire_rate:
  up:    { close: 151%, mid: 147%, far: 137%, distant: 134% }
  level: { close: 158%, mid: 140%, far: 136%, distant: 142% }
  down:  { close: 154%, mid: 140%, far: 130%, distant: 138% }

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
