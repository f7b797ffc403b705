# A large health pack.

# What maps call it. It appears wherever a map places this name.
classname: item_health_large

# What it gives: health, armour, weapon, ammo, powerup, holdable or rune.
kind: health

# How much health it gives.
amount: 50

# The most health it can raise a player to. A player with that much leaves it lying.
limit: 100

# How long after being taken it comes back, unless the map says otherwise.
respawn: 35s

# What bots think it is worth, in kills, on top of the health, armour or firepower they can count.
value: 0
