# The guard rune: more health and armour, and wounds that heal.

# It is left out unless a pack such as runes, or a server under the game's own rules, has it.
enabled: no

# What maps call it. It appears wherever a map places this name.
classname: item_guard

# What it gives: health, armour, weapon, ammo, powerup, holdable or rune.
kind: rune

rune:
  # Taking it raises health and armour to these. Up to this much does not ebb away.
  health: 200
  armour: 200
  # Health gained at each pulse (once a second) while below normal.
  fast_healing: 15
  # Health gained at each pulse from then on, up to rune.health.
  slow_healing: 5

# How long after its holder's death it comes back.
respawn: 50ms

# What bots think it is worth, in kills, on top of the health, armour or firepower they can count.
value: 0
