# Clan Arena's load-out.
spawning:
  armour: 100
