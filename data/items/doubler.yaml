# The doubler rune: twice the damage.

# It is left out unless a pack such as runes, or a server under the game's own rules, has it.
enabled: no

# What maps call it. It appears wherever a map places this name.
classname: item_doubler

# What it gives: health, armour, weapon, ammo, powerup, holdable or rune.
kind: rune

rune:
  # How much damage its holder does, on top of any quad.
  damage: 2

# How long after its holder's death it comes back.
respawn: 50ms

# What bots think it is worth, in kills, on top of the health, armour or firepower they can count.
value: 0
