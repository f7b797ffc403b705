# The grappling hook, lying on the floor. It is in play only when weapons/hook.yaml is.

# What maps call it. It appears wherever a map places this name.
classname: weapon_grapplinghook

# What it gives: health, armour, weapon, ammo, powerup, holdable or rune.
kind: weapon

# The weapon it gives: the name of a file under weapons.
weapon: hook

# How long after being taken it comes back, unless the map says otherwise.
respawn: 5s

# What bots think it is worth, in kills, on top of the health, armour or firepower they can count.
value: 0.3
