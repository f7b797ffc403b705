# The mortar: a heavy shell that goes up steeply and comes down a second and a half later.
# Try it with: brainworks match --pack mortar
#
# Nothing here tells bots how to use it. They see that its shells fall and are slow to arrive, so
# they keep it for a target that stays in one area. See [mortar] in skills/base.ini.

kind: projectile
damage: 200
reload: 1.2s

# Which of the game's weapons it looks and sounds like in `brainworks play`.
look: grenade

# It carries speed x speed / gravity: about 860 units here. More gravity brings the shell down sooner.
speed: 1100
gravity: 1400

# At 1, a level aim throws at 45 degrees. From there up, bots take the high arc if there is room.
loft: 1

# The wider the blast, the more a target may move about and still be worth a shell.
splash_damage: 200
splash_radius: 280
self_damage: 50%

# Everyone starts with it, so it is in play on any map.
starting: true
starting_ammo: 10
ammo_per_shot: 1
max_ammo: 30

# The share of its damage that bots expect to land, until they learn better. They fire only at
# targets that keep to one area, so this is higher than so slow a shot would suggest.
hit_rate:
  up:    { close: 30%, mid: 30%, far: 30%, distant: 30% }
  level: { close: 35%, mid: 35%, far: 35%, distant: 35% }
  down:  { close: 40%, mid: 40%, far: 40%, distant: 40% }
