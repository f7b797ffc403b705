# The mine launcher: its mines stick to walls and players, and wait.

# How it strikes: melee (by touch), instant (along a line, at once) or projectile.
kind: projectile

# Damage from being struck by a mine, before it bursts.
damage: 0

# Time from one shot to the next. The game fires at most 20 times a second.
reload: 800ms

# How fast a projectile flies. Players run at 320.
speed: 700

# How hard a projectile is pulled down, whatever the map's gravity. 0 flies straight.
gravity: 800

# How far above the aim a projectile is thrown: 0.2 is about 11 degrees.
loft: 0.2

# How long a mine can fly without sticking before it bursts.
fuse: 3s

# Whether a projectile sticks to what it hits, as a mine.
sticks: true

# How long after sticking to a wall a mine starts to watch for players.
arm: 2s

# How long an armed mine waits before it bursts by itself.
stuck_life: 20s

# A player this near an armed mine, and in its sight, sets it off.
proximity: 150

# Time from a mine being set off to its burst.
trip: 500ms

# Time from a mine sticking to a player to its burst.
cling: 10s

# Each further mine on one player adds its splash damage, and widens the blast this much.
cling_growth: 1.5

# Damage at the centre of the blast. It fades to nothing at the edge.
splash_damage: 100

# How far the blast reaches.
splash_radius: 150

# The share of the damage that players take from their own shots.
self_damage: 0%

# Ammo that each shot uses. At 0 it never runs out.
ammo_per_shot: 1

# The most ammo a player can carry for it.
max_ammo: 200

# With a rune that refills: how much ammo grows back, how often, and up to what.
refill:
  amount: 1
  interval: 2s
  limit: 5

# What bots expect of it until they learn better, for a target above, level or below at each
# distance. These were measured with expert bots. Bots adjust them when you change the settings
# above. To give a figure of your own, write it under hit_rate or fire_rate instead.

# The share of its damage that lands.
measured_hit_rate:
  up:    { close: 4%, mid: 5%, far: 9%, distant: 7% }
  level: { close: 4%, mid: 4%, far: 7%, distant: 7% }
  down:  { close: 3%, mid: 4%, far: 7%, distant: 7% }

# Time spent firing and reloading, as a share of the time spent aiming at someone in reach. It can
# be over 100% if the weapon reloads while the target is out of sight.
measured_fire_rate:
  up:    { close: 118%, mid: 84%, far: 50%, distant: 98% }
  level: { close: 116%, mid: 116%, far: 98%, distant: 98% }
  down:  { close: 117%, mid: 124%, far: 123%, distant: 98% }

# The weapon as it was when those were measured. Leave these alone when you change the weapon.
measured_when:
  kind_was: projectile
  damage_was: 0
  reload_was: 800ms
  speed_was: 700
  gravity_was: 800
  fuse_was: 3s
  sticks_was: true
  splash_damage_was: 100
  splash_radius_was: 150

# How much bots trust those figures: as much as this long spent firing the weapon themselves.
seed_weight: 6s
