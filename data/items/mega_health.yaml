# The mega health, which can double full health.

# What maps call it. It appears wherever a map places this name.
classname: item_health_mega

# What it gives: health, armour, weapon, ammo, powerup, holdable or rune.
kind: health

# How much health it gives.
amount: 100

# The most health it can raise a player to. A player with that much leaves it lying.
limit: 200

# How long after being taken it comes back, unless the map says otherwise.
respawn: 35s

# Whether that wait starts only once its taker is dead, or down to normal health.
wears_off: no

# What bots think it is worth, in kills, on top of the health, armour or firepower they can count.
value: 0
