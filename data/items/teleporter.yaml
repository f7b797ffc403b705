# The personal teleporter: takes its user to a spawn point, leaving any flag behind.

# What maps call it. It appears wherever a map places this name.
classname: holdable_teleporter

# What it gives: health, armour, weapon, ammo, powerup, holdable or rune.
kind: holdable

# What using a holdable does: heal, teleport, blast, shield or portal.
effect: teleport

# How long after being taken it comes back, unless the map says otherwise.
respawn: 60s

# What bots think it is worth, in kills, on top of the health, armour or firepower they can count.
value: 0.6
