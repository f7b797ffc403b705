# Rocket Arena's load-out, in which falls hurt.
spawning:
  # Uncertain: no source gives the health.
  health: 200
  armour: 100

health:
  # Uncertain: no source gives the tier.
  armour_absorbs: 66%
  armour_ebb: auto

# Uncertain: self-damage is left off, as the mode has it.
damage:
  fall:
    health: 100%
    armour: 100%
