# Clan Arena's load-out and rounds.
spawning:
  armour: 100

rounds:
  pause: 10s
  time: 180s
