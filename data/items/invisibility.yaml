# Invisibility: hard to see, but as loud as ever.

# What maps call it. It appears wherever a map places this name.
classname: item_invis

# What it gives: health, armour, weapon, ammo, powerup, holdable or rune.
kind: powerup

# Its power: quad, suit, haste, invisibility, regeneration or flight. Their strengths are in
# rules.yaml.
powerup: invisibility

# How long the power lasts.
duration: 30s

# How long after being taken it comes back, unless the map says otherwise.
respawn: 120s

# What bots think it is worth, in kills, on top of the health, armour or firepower they can count.
value: 1.5
