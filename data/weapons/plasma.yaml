# The plasma gun: a quick stream of small, fast shots.

# How it strikes: melee (by touch), instant (along a line, at once) or projectile.
kind: projectile

# Damage from a direct hit.
damage: 20

# Time from one shot to the next. The game fires at most 20 times a second.
reload: 100ms

# How fast a projectile flies. Players run at 320.
speed: 2000

# How long a projectile lasts before it bursts by itself.
fuse: 10s

# Damage at the centre of the blast. It fades to nothing at the edge. A player hit directly takes
# none.
splash_damage: 15

# How far the blast reaches.
splash_radius: 20

# The share of the damage that players take from their own shots.
self_damage: 50%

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
  up:    { close: 24%, mid: 13%, far: 9%, distant: 3% }
  level: { close: 24%, mid: 15%, far: 9%, distant: 3% }
  down:  { close: 25%, mid: 12%, far: 8%, distant: 3% }

# Time spent firing and reloading, as a share of the time spent aiming at someone in reach. It can
# be over 100% if the weapon reloads while the target is out of sight.
measured_fire_rate:
  up:    { close: 100%, mid: 99%, far: 98%, distant: 98% }
  level: { close: 98%, mid: 99%, far: 99%, distant: 98% }
  down:  { close: 99%, mid: 98%, far: 97%, distant: 98% }

# The weapon as it was when those were measured. Leave these alone when you change the weapon.
measured_when:
  kind_was: projectile
  damage_was: 20
  reload_was: 100ms
  speed_was: 2000
  fuse_was: 10s
  splash_damage_was: 15
  splash_radius_was: 20

# How much bots trust those figures: as much as this long spent firing the weapon themselves.
seed_weight: 6s
