# A team that was behind for a good while has gone in front.

# Whom it is about: any player, a solo_player (one with no team) or a team.
about: team

# Ahead now.
when:
  variable: lead
  at_least: 1

# Yet behind, on average, over the last four minutes.
and:
  variable: lead
  measure: mean
  period: 240s
  at_most: -0.5

# What is said. The lines take turns.
lines:
  first: "{name} have turned it round, and lead {rival} by {lead}."
  second: "After all that time behind, {name} go in front with {score}."

# When two comments are due at once, the higher priority is said.
priority: 90

# How long the commentator must have been silent.
pause: 3s

# How long until this comment is made again, about anyone.
rest: 45s
