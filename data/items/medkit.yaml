# The medkit: carried until it is needed. A player carries one holdable at a time.

# What maps call it. It appears wherever a map places this name.
classname: holdable_medkit

# What it gives: health, armour, weapon, ammo, powerup, holdable or rune.
kind: holdable

# What using a holdable does: heal, teleport, blast, shield or portal.
effect: heal

# The health that it sets. A player with that much cannot use it.
amount: 125

# How long after being taken it comes back, unless the map says otherwise.
respawn: 60s

# What bots think it is worth, in kills, on top of the health, armour or firepower they can count.
value: 0.7
