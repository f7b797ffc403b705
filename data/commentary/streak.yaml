# Kill after kill without dying.

# Kills in this life.
when:
  variable: streak
  at_least: 6

# What is said. The lines take turns.
lines:
  first: "{name} is on a streak: {streak} kills without dying."
  second: "That is {streak} in a row for {name}."
  third: "Can anyone stop {name}? {streak} kills on one life."

# When two comments are due at once, the higher priority is said.
priority: 70

# How long the commentator must have been silent.
pause: 8s

# How long until this comment is made again, about anyone.
rest: 75s

# How long until it is made again about the same one.
rest_each: 120s
