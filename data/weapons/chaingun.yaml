# The chaingun: a wide hail of bullets that soon runs dry.

# How it strikes: melee (by touch), instant (along a line, at once) or projectile.
kind: instant

# Damage from one bullet.
damage: 7

# Time from one shot to the next. The game fires at most 20 times a second.
reload: 30ms

# How far to either side of the aim a shot can stray.
spread: 4.19

# Ammo that each shot uses. At 0 it never runs out.
ammo_per_shot: 1

# The most ammo a player can carry for it.
max_ammo: 200

# With a rune that refills: how much ammo grows back, how often, and up to what.
refill:
  amount: 5
  interval: 1s
  limit: 100

# How slowly bots correct their aim with it. A weapon that draws no beam is harder to hold on a
# target.
aim_lag: 120%

# What bots expect of it until they learn better, for a target above, level or below at each
# distance. These were measured with expert bots. Bots adjust them when you change the settings
# above. To give a figure of your own, write it under hit_rate or fire_rate instead.

# The share of its damage that lands.
measured_hit_rate:
  up:    { close: 33%, mid: 22%, far: 14%, distant: 9% }
  level: { close: 33%, mid: 26%, far: 17%, distant: 8% }
  down:  { close: 30%, mid: 24%, far: 16%, distant: 9% }

# Time spent firing and reloading, as a share of the time spent aiming at someone in reach. It can
# be over 100% if the weapon reloads while the target is out of sight.
measured_fire_rate:
  up:    { close: 97%, mid: 97%, far: 98%, distant: 97% }
  level: { close: 98%, mid: 98%, far: 98%, distant: 97% }
  down:  { close: 97%, mid: 98%, far: 97%, distant: 97% }

# The weapon as it was when those were measured. Leave these alone when you change the weapon.
measured_when:
  kind_was: instant
  damage_was: 7
  reload_was: 30ms
  spread_was: 4.19

# How much bots trust those figures: as much as this long spent firing the weapon themselves.
seed_weight: 6s
