# A player who keeps to one spot.

# How far, in units, the player has usually been from the middle of the spot. A player is 30 wide.
when:
  variable: position
  measure: spread
  period: 15s
  at_most: 150

# Seconds alive: anyone who has just spawned has been in only one place.
and:
  variable: age
  at_least: 12

# What is said. The lines take turns.
lines:
  first: "{name} has found a spot and is not leaving it."
  second: "{name} is camping. Somebody bring a grenade."
  third: "{name} has hardly left that corner."

# When two comments are due at once, the higher priority is said.
priority: 50

# How long the commentator must have been silent.
pause: 10s

# How long until this comment is made again, about anyone.
rest: 60s

# How long until it is made again about the same one.
rest_each: 180s
