# A box of ammo for the rocket launcher.

# What maps call it. It appears wherever a map places this name.
classname: ammo_rockets

# What it gives: health, armour, weapon, ammo, powerup, holdable or rune.
kind: ammo

# The weapon that it gives ammo for: the name of a file under weapons.
weapon: rocket

# How much ammo it gives.
amount: 5

# How long after being taken it comes back, unless the map says otherwise.
respawn: 40s

# What bots think it is worth, in kills, on top of the health, armour or firepower they can count.
value: 0
