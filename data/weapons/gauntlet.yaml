# The gauntlet: a spinning blade for when all else is empty.

# How it strikes: melee (by touch), instant (along a line, at once) or projectile.
kind: melee

# Damage from one touch.
damage: 50

# Time to recover after a hit. A miss costs nothing.
reload: 400ms

# How far it reaches. A player is 56 units tall.
range: 32

# Ammo that each shot uses. At 0 it never runs out.
ammo_per_shot: 0

# Whether players start each life with it.
starting: true

# Whether a player who dies holding it leaves it behind.
drops: false

# What bots expect of it until they learn better, for a target above, level or below at each
# distance. These were measured with expert bots. Bots adjust them when you change the settings
# above. To give a figure of your own, write it under hit_rate or fire_rate instead.

# The share of its damage that lands.
measured_hit_rate:
  up:    { close: 99%, mid: 99%, far: 99%, distant: 99% }
  level: { close: 99%, mid: 99%, far: 99%, distant: 99% }
  down:  { close: 99%, mid: 99%, far: 99%, distant: 99% }

# Time spent firing and reloading, as a share of the time spent aiming at someone in reach. It can
# be over 100% if the weapon reloads while the target is out of sight.
measured_fire_rate:
  up:    { close: 81%, mid: 82%, far: 82%, distant: 82% }
  level: { close: 79%, mid: 82%, far: 82%, distant: 82% }
  down:  { close: 84%, mid: 82%, far: 82%, distant: 82% }

# The weapon as it was when those were measured. Leave these alone when you change the weapon.
measured_when:
  kind_was: melee
  damage_was: 50
  reload_was: 400ms
  range_was: 32

# How much bots trust those figures: as much as this long spent firing the weapon themselves.
seed_weight: 6s
