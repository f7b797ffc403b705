# A shard of armour. They usually lie in rows.

# What maps call it. It appears wherever a map places this name.
classname: item_armor_shard

# What it gives: health, armour, weapon, ammo, powerup, holdable or rune.
kind: armour

# How much armour it gives.
amount: 5

# The most armour it can raise a player to. A player with that much leaves it lying.
limit: 200

# How long after being taken it comes back, unless the map says otherwise.
respawn: 25s

# What bots think it is worth, in kills, on top of the health, armour or firepower they can count.
value: 0
