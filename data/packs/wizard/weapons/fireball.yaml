# Wizard: everyone starts with a few fireballs, which follow their victim round corners.
# This one file is the whole pack. Play it with `brainworks match --pack wizard`.

kind: projectile
damage: 45
splash_damage: 30
splash_radius: 80
reload: 1.2s

# Which of the game's weapons it looks and sounds like in `brainworks play`.
look: bfg

# Faster than a runner (320), but it burns out: a head start and a long corridor will save you.
speed: 480
fuse: 4s

# A seeker locks on to one enemy as it is cast, even through a wall. Try homing instead, which
# forgets whoever steps out of its sight.
guidance: seeker
steering:
  # Degrees a second. Halve it, and a late sidestep makes the fireball miss.
  turn_rate: 400
  # It locks on to an enemy within this many degrees of the aim, and this many units.
  cone: 60
  range: 1200
seeking:
  # Out of sight, it takes the direction nearest its enemy that has this much free space.
  least_space: 128
  # While it turns, it asks for this much more space each second, which gets it out of dead ends.
  growth: 600
  # Doors that open for anyone who walks up open for it too.
  opens_doors: true

# No map holds fireballs, so each life has only these.
starting: true
starting_ammo: 12
drops: false
