# A player who was well behind has caught the leader.

# Whom it is about: any player, a solo_player (one with no team) or a team.
about: solo_player

# Level with the best of the others, or ahead.
when:
  variable: lead
  at_least: 0

# Yet behind by this much, on average, over the last three minutes.
and:
  variable: lead
  measure: mean
  period: 180s
  at_most: -2.5

# What is said. The lines take turns.
lines:
  first: "What a comeback! {name} has caught {rival}, and is on {score}."
  second: "{name} was well adrift, and has fought all the way back to {rival}."
  third: "Nobody was watching {name}, and now {rival} has been caught."

# When two comments are due at once, the higher priority is said.
priority: 90

# How long the commentator must have been silent.
pause: 3s

# How long until this comment is made again, about anyone.
rest: 20s

# How long until it is made again about the same one.
rest_each: 120s
