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

# What bots expect of it until they learn better, for a target above, level or below at each
# distance. These were measured with expert bots. Bots adjust them when you change the settings
# above. To give a figure of your own, write it under hit_rate or fire_rate instead.

# The share of its damage that lands.
measured_hit_rate:
  up:    { close: 10%, mid: 6%, far: 3%, distant: 3% }
  level: { close: 11%, mid: 6%, far: 5%, distant: 3% }
  down:  { close: 12%, mid: 7%, far: 5%, distant: 4% }

# Time spent firing and reloading, as a share of the time spent aiming at someone in reach. It can
# be over 100% if the weapon reloads while the target is out of sight.
measured_fire_rate:
  up:    { close: 109%, mid: 91%, far: 71%, distant: 106% }
  level: { close: 118%, mid: 105%, far: 90%, distant: 106% }
  down:  { close: 113%, mid: 107%, far: 103%, distant: 106% }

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
