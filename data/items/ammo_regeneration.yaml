# The ammo regeneration rune: faster firing, and ammo that grows back.

# It is left out unless a pack such as runes, or a server under the game's own rules, has it.
enabled: no

# What maps call it. It appears wherever a map places this name.
classname: item_ammoregen

# What it gives: health, armour, weapon, ammo, powerup, holdable or rune.
kind: rune

rune:
  # How fast its holder fires. Haste adds nothing to a rune that changes this.
  fire_rate: 1.3
  # Whether its holder's ammo grows back, as refill says in each weapon's file.
  refills: yes

# How long after its holder's death it comes back.
respawn: 50ms

# What bots think it is worth, in kills, on top of the health, armour or firepower they can count.
value: 0
