# The rocket launcher: slow shots that need not hit to hurt.

# How it strikes: melee (by touch), instant (along a line, at once) or projectile.
kind: projectile

# Damage from a direct hit.
damage: 100

# Time from one shot to the next. The game fires at most 20 times a second.
reload: 800ms

# Time to put it away, and to bring it up. With auto, they are those under combat in rules.yaml.
lower: auto
raise: auto

# How fast a projectile flies. Players run at 320.
speed: 900

# How long a projectile lasts before it bursts by itself.
fuse: 15s

# Damage at the centre of the blast. It fades to nothing at the edge. A player hit directly takes
# none.
splash_damage: 100

# How far the blast reaches.
splash_radius: 120

# How hard it pushes the player who fired it. With auto, as hard as it pushes others.
self_knockback: auto

# The share of the damage that players take from their own shots.
self_damage: 50%

# Ammo that each shot uses. At 0 it never runs out.
ammo_per_shot: 1

# The most ammo a player can carry for it.
max_ammo: 200

# With a rune that refills: how much ammo grows back, how often, and up to what.
refill:
  amount: 1
  interval: 1.75s
  limit: 10

# What bots expect of it until they learn better, for a target above, level or below at each
# distance. These were measured with expert bots. Bots adjust them when you change the settings
# above. To give a figure of your own, write it under hit_rate or fire_rate instead.

# The share of its damage that lands.
measured_hit_rate:
  up:    { close: 27%, mid: 12%, far: 6%, distant: 5% }
  level: { close: 44%, mid: 23%, far: 9%, distant: 6% }
  down:  { close: 44%, mid: 20%, far: 8%, distant: 5% }

# Time spent firing and reloading, as a share of the time spent aiming at someone in reach. It can
# be over 100% if the weapon reloads while the target is out of sight.
measured_fire_rate:
  up:    { close: 93%, mid: 110%, far: 93%, distant: 83% }
  level: { close: 110%, mid: 94%, far: 96%, distant: 94% }
  down:  { close: 108%, mid: 96%, far: 100%, distant: 97% }

# The weapon as it was when those were measured. Leave these alone when you change the weapon.
measured_when:
  kind_was: projectile
  damage_was: 100
  reload_was: 800ms
  speed_was: 900
  fuse_was: 15s
  splash_damage_was: 100
  splash_radius_was: 120

# How much bots trust those figures: as much as this long spent firing the weapon themselves.
seed_weight: 6s
