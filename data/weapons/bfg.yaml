# The BFG: the blast of a rocket at four times the rate. Few maps have one.

# How it strikes: melee (by touch), instant (along a line, at once) or projectile.
kind: projectile

# Damage from a direct hit.
damage: 100

# Time from one shot to the next. The game fires at most 20 times a second.
reload: 200ms

# How fast a projectile flies. Players run at 320.
speed: 2000

# How long a projectile lasts before it bursts by itself.
fuse: 10s

# Damage at the centre of the blast. It fades to nothing at the edge. A player hit directly takes
# none.
splash_damage: 100

# How far the blast reaches.
splash_radius: 120

# The share of the damage that players take from their own shots.
self_damage: 50%

# Ammo that each shot uses. At 0 it never runs out.
ammo_per_shot: 1

# The most ammo a player can carry for it.
max_ammo: 200

# With a rune that refills: how much ammo grows back, how often, and up to what.
refill:
  amount: 1
  interval: 4s
  limit: 10

# What bots expect of it until they learn better, for a target above, level or below at each
# distance. These were measured with expert bots. Bots adjust them when you change the settings
# above. To give a figure of your own, write it under hit_rate or fire_rate instead.

# The share of its damage that lands.
measured_hit_rate:
  up:    { close: 30%, mid: 16%, far: 12%, distant: 7% }
  level: { close: 44%, mid: 28%, far: 16%, distant: 8% }
  down:  { close: 43%, mid: 29%, far: 20%, distant: 9% }

# Time spent firing and reloading, as a share of the time spent aiming at someone in reach. It can
# be over 100% if the weapon reloads while the target is out of sight.
measured_fire_rate:
  up:    { close: 82%, mid: 85%, far: 81%, distant: 78% }
  level: { close: 88%, mid: 89%, far: 87%, distant: 78% }
  down:  { close: 85%, mid: 82%, far: 86%, distant: 82% }

# The weapon as it was when those were measured. Leave these alone when you change the weapon.
measured_when:
  kind_was: projectile
  damage_was: 100
  reload_was: 200ms
  speed_was: 2000
  fuse_was: 10s
  splash_damage_was: 100
  splash_radius_was: 120

# How much bots trust those figures: as much as this long spent firing the weapon themselves.
seed_weight: 6s
