# The yellow armour.

# What maps call it. It appears wherever a map places this name.
classname: item_armor_combat

# What it gives: health, armour, weapon, ammo, powerup, holdable or rune.
kind: armour

# How much armour it gives.
amount: 50

# The most armour it can raise a player to. A player with that much leaves it lying.
limit: 200

# The share of each hit that this tier of armour takes. With auto, it adds to whatever is worn.
absorbs: auto

# How long after being taken it comes back, unless the map says otherwise.
respawn: 25s

# What bots think it is worth, in kills, on top of the health, armour or firepower they can count.
value: 0
