# The grenade launcher: lobs bouncing grenades round corners and down stairs.

# How it strikes: melee (by touch), instant (along a line, at once) or projectile.
kind: projectile

# Damage from a direct hit.
damage: 100

# Time from one shot to the next. The game fires at most 20 times a second.
reload: 800ms

# How fast a projectile flies. Players run at 320.
speed: 700

# How hard a projectile is pulled down, whatever the map's gravity. 0 flies straight.
gravity: 800

# How far above the aim a projectile is thrown: 0.2 is about 11 degrees.
loft: 0.2

# The share of its speed a projectile keeps when it bounces. At 0% it does not bounce.
bounce: 65%

# How long a projectile lasts before it bursts by itself.
fuse: 2.5s

# Damage at the centre of the blast. It fades to nothing at the edge. A player hit directly takes
# none.
splash_damage: 100

# How far the blast reaches.
splash_radius: 150

# The share of the damage that players take from their own shots.
self_damage: 50%

# Ammo that each shot uses. At 0 it never runs out.
ammo_per_shot: 1

# The most ammo a player can carry for it.
max_ammo: 200

# With a rune that refills: how much ammo grows back, how often, and up to what.
refill:
  amount: 1
  interval: 2s
  limit: 10

# What bots expect of it until they learn better, for a target above, level or below at each
# distance. These were measured with expert bots. Bots adjust them when you change the settings
# above. To give a figure of your own, write it under hit_rate or fire_rate instead.

# The share of its damage that lands.
measured_hit_rate:
  up:    { close: 15%, mid: 14%, far: 7%, distant: 5% }
  level: { close: 11%, mid: 7%, far: 5%, distant: 5% }
  down:  { close: 9%, mid: 6%, far: 6%, distant: 5% }

# Time spent firing and reloading, as a share of the time spent aiming at someone in reach. It can
# be over 100% if the weapon reloads while the target is out of sight.
measured_fire_rate:
  up:    { close: 96%, mid: 73%, far: 43%, distant: 84% }
  level: { close: 114%, mid: 102%, far: 89%, distant: 84% }
  down:  { close: 108%, mid: 108%, far: 100%, distant: 84% }

# The weapon as it was when those were measured. Leave these alone when you change the weapon.
measured_when:
  kind_was: projectile
  damage_was: 100
  reload_was: 800ms
  speed_was: 700
  gravity_was: 800
  bounce_was: 65%
  fuse_was: 2.5s
  splash_damage_was: 100
  splash_radius_was: 150

# How much bots trust those figures: as much as this long spent firing the weapon themselves.
seed_weight: 6s
