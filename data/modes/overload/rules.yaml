# The numbers of overload.

overload:
  # An obelisk's health.
  health: 2500
  # The health that it regains at a time.
  regeneration: 15
  # How often it does.
  regeneration_interval: 1s
  # How long after falling it is back whole.
  rebuild_time: 10s
  # A hit earns its player 1 for each this much damage, and at least 1.
  damage_a_point: 10
  # A player's own score for the last hit. The team gets 1.
  destruction: 5
