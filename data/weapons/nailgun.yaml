# The nailgun: a cloud of nails, some slow and some fast.

# How it strikes: melee (by touch), instant (along a line, at once) or projectile.
kind: projectile

# Damage from one nail.
damage: 20

# Nails in each shot.
pellets: 15

# Time from one shot to the next. The game fires at most 20 times a second.
reload: 1s

# How far to either side of the aim a shot can stray.
spread: 3.49

# How fast a projectile flies. Players run at 320.
speed: 1455

# How much faster or slower than that each projectile may be.
speed_spread: 900

# A projectile starts as if it had already flown for this long.
head_start: 0ms

# How long a projectile lasts before it bursts by itself.
fuse: 10s

# Ammo that each shot uses. At 0 it never runs out.
ammo_per_shot: 1

# The most ammo a player can carry for it.
max_ammo: 200

# With a rune that refills: how much ammo grows back, how often, and up to what.
refill:
  amount: 1
  interval: 1.25s
  limit: 10

# What bots expect of it until they learn better, for a target above, level or below at each
# distance. These were measured with expert bots. Bots adjust them when you change the settings
# above. To give a figure of your own, write it under hit_rate or fire_rate instead.

# The share of its damage that lands.
measured_hit_rate:
  up:    { close: 27%, mid: 10%, far: 5%, distant: 1% }
  level: { close: 25%, mid: 9%, far: 4%, distant: 1% }
  down:  { close: 24%, mid: 9%, far: 5%, distant: 1% }

# Time spent firing and reloading, as a share of the time spent aiming at someone in reach. It can
# be over 100% if the weapon reloads while the target is out of sight.
measured_fire_rate:
  up:    { close: 147%, mid: 141%, far: 140%, distant: 143% }
  level: { close: 148%, mid: 142%, far: 134%, distant: 142% }
  down:  { close: 151%, mid: 135%, far: 135%, distant: 144% }

# The weapon as it was when those were measured. Leave these alone when you change the weapon.
measured_when:
  kind_was: projectile
  damage_was: 20
  reload_was: 1s
  pellets_was: 15
  spread_was: 3.49
  speed_was: 1455
  fuse_was: 10s

# How much bots trust those figures: as much as this long spent firing the weapon themselves.
seed_weight: 6s
