# How bots learn their way round a map. Before a match, the map is surveyed by trying every step,
# jump and drop with the real movement rules. A change to survey or cost starts a new survey.
# A player is 30 units wide and runs 320 units a second.

survey:
  # Distance between the spots that are tried on a floor. A smaller value finds narrower paths, but
  # makes the survey slower.
  spacing: 32
  # How far past an edge to look for somewhere to land.
  leap_reach: 448
  # Two jumps or drops that start and end this near each other count as one.
  leap_gap: 64
  # A drop deeper than this counts as a bottomless pit.
  deepest_drop: 2048
  # The share of running speed at which bots like to leave a ledge.
  drop_pace: 75%
  # The least share of running speed at which bots leave a ledge. Creeping off is slower than going
  # too far and steering back.
  slowest_drop: 35%
  # Bots jump before the edge if the gap needs no more than this share of running speed. The rest is
  # left for steering in the air.
  jump_pace: 92%
  # For such a jump, how far their speed may be from what the gap needs, as a share of running
  # speed.
  jump_tolerance: 15%
  # To get round an overhang above a jump pad, bots try steering only after this share of the climb.
  late_steering: 75%
  # A jump, fall or flight that takes longer than this counts as a failure.
  longest_move: 8s
  # A move also fails if it gets no nearer to its end for this long.
  blocked_time: 200ms
  # The same, in water.
  blocked_swim_time: 600ms
  # How far from the water to look for a bank to climb onto. A step is the spacing.
  bank_reach: 3
  # A spot counts as beside a deadly drop if there is one within this distance.
  brink_reach: 3
  # How far the survey looks for a way through lava, slime or anything else that hurts.
  hazard_reach: 256
  # The damage that the survey expects from lava at the feet. It is doubled at the waist and tripled
  # over the head.
  lava_harm: 80
  # The same, for slime.
  slime_harm: 27
  # No route goes through a place that does this much damage.
  deadly_harm: 150
  # To be sure of an item, bots go within this share of the distance at which it is picked up.
  item_reach: 85%
  # When the survey has missed an item or a jump pad, from how many spots it tries to jump or swim
  # there.
  item_tries: 96
  # It stops trying once it has found this many ways.
  item_ways: 3
  # From how far away it tries to swim there.
  item_swim: 4
  # From how far bots shoot a button.
  shooting_range: 400
  # A part of the map that is this long a run from any item gets a landmark, so that bots visit it
  # too.
  landmark_gap: 4s
  # The most landmarks that a map gets.
  landmarks: 64
  # The speed that the survey expects a rocket jump to add. Bots jump only with a weapon that gives
  # at least this.
  blast_speed: 440
  # The survey keeps a rocket jump if it shortens the way to an item by this much.
  blast_saving: 4s
  # How many ledges near each item are tried for such a rocket jump.
  blast_tries: 6
  # Items this near each other are thought of as one stop.
  cluster_gap: 160
  # They stay separate stops if the way between them is longer than this many times cluster_gap.
  cluster_detour: 2
  # The number of hubs: items and landmarks to which the best route is known from everywhere. To
  # reach any other from far away, bots go by the nearest hub. More hubs make the survey slower.
  hubs: 32
  # Near an item that is not a hub, the best route is known too. This is how near, as a share of the
  # item's distance from its hub.
  hub_reach: 150%
  # A pit or closed room counts as a trap if it leads to less than this share of the items and
  # floor.
  trap_share: 33%

# Bots take the route that seems quickest. These make unpleasant ways seem slower.
cost:
  # How much longer a step beside a wall or ledge seems.
  wall: 25%
  # How much longer a step or jump beside a deadly drop seems.
  brink: 150%
  # How much longer swimming under water seems.
  underwater: 50%
  # The longest detour that a bot will make to avoid one jump, and one drop.
  jump: 400ms
  drop: 150ms
  # The detour a bot will make to avoid one point of damage from a fall or a hazard.
  damage: 150ms
  # The wait a bot expects at a door, lift or platform.
  mover: 500ms
  # How much longer a step that scrapes along a wall seems.
  scrape: 300%
  # How much longer than the best route a detour or a chase may be. More slack makes such routes
  # quicker to find.
  slack: 25%

# What bots do while they follow a route, and when it fails.
travel:
  # A bot that has been stuck for this long tries a sidestep and a jump.
  stuck_time: 600ms
  # How many times longer it keeps pushing when it is crouched or in water.
  slow_stuck_time: 2
  # It counts as stuck while it moves less than this.
  stuck_distance: 40
  # How long that sidestep lasts.
  sidestep_time: 300ms
  # How many times a bot fails at one spot before it looks for another way.
  tries: 2
  # The longest detour that it will then make to avoid that spot. Each further failure adds this
  # much again.
  shun_cost: 8s
  # How long it remembers a failure.
  shun_time: 45s
  # How long it spends lining up for a jump or a drop before that counts as a failure.
  line_up_time: 1.5s
  # How long it may be in the air, or climbing out of water, before that counts as a failure.
  flight_time: 10s
  # How long it waits for a door, lift or platform before that counts as a failure.
  wait_time: 4s
  # How long it tries to press a button before that counts as a failure.
  button_time: 2s
  # How long after a failure it keeps exactly to its route, cutting no corners.
  careful_time: 2s
  # How far along its route it looks for a corner to cut. A step is survey.spacing.
  shortcut: 7
  # How far along its route it may find itself, after a shortcut or a push, and still keep that
  # route.
  rejoin: 8
  # When it is beside its route, how far ahead it looks for a spot to step back onto.
  step_back: 3
  # While it sidesteps or dodges, the time between looks at its route.
  glance_time: 200ms
  # How far before a jump or a drop it starts to check whether it would land well.
  run_up: 1
  # How far before a shut door or a lift it slows down, and how far before a low ceiling it
  # crouches.
  approach: 2
  # This near a deadly edge, a stuck bot does not jump, and sidesteps only where there is more floor
  # than this.
  sidestep_margin: 2
  # When its goal is not on known floor, how far around the goal it looks for some.
  goal_search: 2
  # When the bot itself is not on known floor, how far around it looks for some.
  lost_search: 5
  # When it is knocked toward a pit, how far around it looks for floor to steer to.
  fall_search: 3
  # Bots do not strafe-jump this near a deadly edge.
  hop_margin: 160
  # While strafe-jumping, a bot changes side once this share of its speed is across its route.
  hop_sway: 14%
  # It starts to strafe-jump once it is within this share of running at full speed along its route.
  hop_tolerance: 14%

timing:
  # Bots follow the rhythm of platforms, pendulums and crushers that are this near.
  watch_range: 1024
  # How much spare time a bot wants when it runs past one.
  margin: 250ms
  # The share of that time that it leaves after one has just passed.
  margin_behind: 50%
  # In this last share of the time that it is willing to wait, it accepts ever smaller margins.
  hurry: 50%
  # A bot that is standing still steps aside this long before one would strike it.
  warning: 1s

escape:
  # A bot that stays within this distance of one spot counts as trapped.
  distance: 128
  # After this long trapped, or in a pit, it tries every way out that it can think of.
  start_time: 6s
  # The same, when it is standing still on purpose: fighting, or waiting for something.
  idle_time: 15s
  # How long it looks for a complete way out. After that it moves to another spot and tries from
  # there.
  think_time: 3s
  # The longest that it holds the keys for one such try.
  push_time: 1.2s
  # It rejects a try if it would still be moving this long after letting go of the keys.
  fall_time: 4s
  # How many walks, crawls, jumps and rocket jumps it imagines every 50 ms: this many of each.
  tries: 2
  # If it finds no way out, it moves somewhere new. This is the most that it prefers a spot for
  # being higher.
  climb_bonus: 100%
  # The most that it dislikes a spot for being lower.
  drop_penalty: 50%
  # After this long it kills itself, unless it is still hitting someone.
  give_up_time: 25s

# The grappling hook, where a pack or the game gives bots one.
hook:
  # How often a bot with a hook, and nobody to fight, thinks through one throw.
  interval: 100ms
  # How far above or beside its way it looks for a hold.
  scatter: 35
  # It uses a hook or a portal only to save at least this much time.
  saving: 500ms
  # How long it tries to line up a throw before it gives that one up.
  aim_time: 1.5s
