# The numbers of domination.

domination:
  # Each point that a team holds scores 1 this often.
  interval: 2s
  # On a map with at least this many points, they score more slowly.
  many_points: 4
  # How often they score there.
  slow_interval: 4s

scoring:
  # A team that leads with this score ends the match early. The game's usual 8 takes seconds.
  capture_limit: 1000
