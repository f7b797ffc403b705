# The railgun: one exact, heavy shot at any distance, then a long wait.

# How it strikes: melee (by touch), instant (along a line, at once) or projectile.
kind: instant

# Damage from one slug.
damage: 100

# Time from one shot to the next. The game fires at most 20 times a second.
reload: 1.5s

# How far it reaches. A player is 56 units tall.
range: 8192

# How many players in a row one instant shot can harm.
pierce: 4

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
  up:    { close: 55%, mid: 30%, far: 21%, distant: 27% }
  level: { close: 42%, mid: 35%, far: 27%, distant: 19% }
  down:  { close: 46%, mid: 35%, far: 30%, distant: 18% }

# Time spent firing and reloading, as a share of the time spent aiming at someone in reach. It can
# be over 100% if the weapon reloads while the target is out of sight.
measured_fire_rate:
  up:    { close: 167%, mid: 161%, far: 177%, distant: 164% }
  level: { close: 158%, mid: 158%, far: 143%, distant: 157% }
  down:  { close: 178%, mid: 158%, far: 140%, distant: 167% }

# The weapon as it was when those were measured. Leave these alone when you change the weapon.
measured_when:
  kind_was: instant
  damage_was: 100
  reload_was: 1.5s
  range_was: 8192

# How much bots trust those figures: as much as this long spent firing the weapon themselves.
seed_weight: 6s
