# The scout rune: faster running and firing, but no armour.

# It is left out unless a pack such as runes, or a server under the game's own rules, has it.
enabled: no

# What maps call it. It appears wherever a map places this name.
classname: item_scout

# What it gives: health, armour, weapon, ammo, powerup, holdable or rune.
kind: rune

rune:
  # How fast its holder runs. Haste adds nothing to a rune that changes this.
  speed: 1.5
  # How fast its holder fires. Haste adds nothing to a rune that changes this.
  fire_rate: 1.5
  # With no, its holder loses all armour and can take none.
  allows_armour: no

# How long after its holder's death it comes back.
respawn: 50ms

# What bots think it is worth, in kills, on top of the health, armour or firepower they can count.
value: 0
