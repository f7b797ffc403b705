# The rocket launcher, lying on the floor. What it does in the hand is in weapons/rocket.yaml.

# What maps call it. It appears wherever a map places this name.
classname: weapon_rocketlauncher

# What it gives: health, armour, weapon, ammo, powerup, holdable or rune.
kind: weapon

# The weapon it gives: the name of a file under weapons.
weapon: rocket

# Ammo it comes with. It tops a player's ammo up to this.
amount: 10

# How long after being taken it comes back, unless the map says otherwise.
respawn: 5s

# What bots think it is worth, in kills, on top of the health, armour or firepower they can count.
value: 0
