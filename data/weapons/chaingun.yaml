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

# What bots expect of it until they learn better, for a target above, level or below at each
# distance. These were measured with expert bots. After a big change to how it hits, write auto
# for a figure, or lower seed_weight.

# The share of its damage that lands.
hit_rate:
  up:    { close: 40%, mid: 30%, far: 21%, distant: 11% }
  level: { close: 35%, mid: 30%, far: 19%, distant: 10% }
  down:  { close: 34%, mid: 29%, far: 20%, distant: 10% }

# Time spent firing and reloading, over time spent aiming at someone within its reach. It passes
# 100% where a weapon reloads while the target is out of sight.
fire_rate:
  up:    { close: 93%, mid: 92%, far: 90%, distant: 89% }
  level: { close: 94%, mid: 91%, far: 91%, distant: 89% }
  down:  { close: 94%, mid: 92%, far: 90%, distant: 85% }

# How much firing those figures count as, against what a bot learns for itself.
seed_weight: 6s
