# The numbers of harvester.

harvester:
  # How long a cube lies before it fades.
  cube_life: 30s
  # A player's own score for each cube brought in. The team gets 1.
  delivery: 5
  # Extra score for killing a carrier: this, times the square of their cubes.
  carrier_kill: 2
