# The kamikaze: kills its user, and everyone who does not get away.

# What maps call it. It appears wherever a map places this name.
classname: holdable_kamikaze

# What it gives: health, armour, weapon, ammo, powerup, holdable or rune.
kind: holdable

# What using a holdable does: heal, teleport, blast, shield or portal.
effect: blast

blast:
  # Damage from the fire, to friend and foe, through walls.
  damage: 400
  # How far the fire reaches.
  radius: 720
  # How long after the wave the fire starts.
  delay: 250ms
  # Damage from the wave that runs ahead of the fire.
  wave_damage: 25
  # How far the wave reaches.
  wave_radius: 1320
  # How fast the wave throws players.
  wave_speed: 400
  # How long until both have reached their full size.
  growth: 2s
  # How long after its carrier dies it goes off by itself; 0 is never.
  fuse: 5s

# How long after being taken it comes back, unless the map says otherwise.
respawn: 60s

# What bots think it is worth, in kills, on top of the health, armour or firepower they can count.
value: 1
