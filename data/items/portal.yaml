# The portal: the first use places an exit, and the second an entrance that anyone may take.

# It is left out unless a pack such as portal, or a server under the game's own rules, has it.
enabled: no

# What maps call it. It appears wherever a map places this name.
classname: holdable_portal

# What it gives: health, armour, weapon, ammo, powerup, holdable or rune.
kind: holdable

# What using a holdable does: heal, teleport, blast, shield or portal.
effect: portal

portal:
  # How long after its exit is placed a portal closes.
  life: 120s
  # How long after being placed its entrance starts to work.
  delay: 1s
  # The damage that destroys either end. Entering a portal that has lost its exit kills.
  health: 200

# How long after being taken it comes back, unless the map says otherwise.
respawn: 60s

# What bots think it is worth, in kills, on top of the health, armour or firepower they can count.
value: 0.3
