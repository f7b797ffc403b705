# The numbers of double domination.

double_domination:
  # A team scores 1 by holding both points for this long.
  hold_time: 10s
  # How long the points are then away.
  pause: 10s
  # A player's own score for taking a point.
  take: 1
  # Extra score for that, if the enemy held both.
  break_hold: 1
  # Extra score for a kill near a point of one's own team.
  defence: 1
  # The last part of a hold, in which breaking or defending it earns more.
  late_time: 3s
  # How much more.
  late: 1
