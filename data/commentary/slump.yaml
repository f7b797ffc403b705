# A player who had been scoring keeps dying with nothing to show for it.

# Deaths since the last kill.
when:
  variable: losses
  at_least: 5

# Kills a minute over the last five minutes: someone who never scores is not in a slump.
and:
  variable: kills
  measure: trend
  period: 300s
  at_least: 0.8

# What is said. The lines take turns.
lines:
  first: "{name} is in a slump: {losses} deaths since the last kill."
  second: "Nothing is going right for {name}, down {losses} times without reply."
  third: "{name} has gone cold, and is stuck on {score}."

# When two comments are due at once, the higher priority is said.
priority: 30

# How long the commentator must have been silent.
pause: 15s

# How long until this comment is made again, about anyone.
rest: 90s

# How long until it is made again about the same one.
rest_each: 240s
