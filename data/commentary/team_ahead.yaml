# A team has taken the lead after a long tie.

# Whom it is about: any player, a solo_player (one with no team) or a team.
about: team

# Ahead now.
when:
  variable: lead
  at_least: 1

# The teams were about level over the last minute.
and:
  variable: lead
  measure: mean
  period: 60s
  at_least: -0.4
  at_most: 0.4

# What is said. The lines take turns.
lines:
  first: "{name} break the deadlock, and lead {rival} by {lead}."
  second: "There was nothing in it, but now {name} are ahead with {score}."

# When two comments are due at once, the higher priority is said.
priority: 60

# How much of the match must have been played.
not_before: 30s

# How long the commentator must have been silent.
pause: 3s

# How long until this comment is made again, about anyone.
rest: 90s
