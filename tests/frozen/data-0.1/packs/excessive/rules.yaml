# Excessive: everyone starts with the seven classic weapons, and each is far too strong. See the
# weapons folder. A pack holds only what differs, so everything else is as usual.

movement:
  # Up from 320. Bots survey the map again for the longer jumps.
  run_speed: 400
