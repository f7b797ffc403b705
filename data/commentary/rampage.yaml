# A streak that has gone on and on.

# Kills in this life.
when:
  variable: streak
  at_least: 10

# What is said. The lines take turns.
lines:
  first: "{name} is on a rampage: {streak} kills and still standing!"
  second: "{streak} straight for {name}. The rest are just taking turns."

# When two comments are due at once, the higher priority is said.
priority: 80

# How long the commentator must have been silent.
pause: 5s

# How long until this comment is made again, about anyone.
rest: 45s
