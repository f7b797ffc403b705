# The leader is getting away.

# Whom it is about: any player, a solo_player (one with no team) or a team.
about: solo_player

# Well ahead.
when:
  variable: lead
  at_least: 6

# And the gap is growing by this many points a minute.
and:
  variable: lead
  measure: trend
  period: 90s
  at_least: 2

# What is said. The lines take turns.
lines:
  first: "{name} is pulling away, {lead} clear of {rival}."
  second: "{rival} cannot keep up: {name} leads by {lead}."
  third: "The gap is {lead} and growing. This is {name}'s match to lose."

# When two comments are due at once, the higher priority is said.
priority: 40

# How long the commentator must have been silent.
pause: 15s

# How long until this comment is made again, about anyone.
rest: 150s
