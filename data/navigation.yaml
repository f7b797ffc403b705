# How bots learn their way round a map. Before a match, the map is surveyed by trying every step,
# jump and drop with the real movement rules. A change to survey or cost starts a new survey.
# A player is 30 units wide and runs 320 units a second.

survey:
  # Distance between the spots tried on a floor. Closer finds narrower ways, slowly.
  spacing: 32
  # How far past an edge to look for somewhere to land.
  leap_reach: 448
  # Two jumps or drops that start and end this near each other count as one.
  leap_gap: 64
  # A floor further down than this is taken for a bottomless pit.
  deepest_drop: 2048
  # The share of running speed at which bots like to leave a ledge.
  drop_pace: 75%
  # How far into lava, slime or anything else that hurts a way is looked for.
  hazard_reach: 256
  # From how far bots shoot a button.
  shooting_range: 400
  # Floor this long a run from any item gets a landmark for bots to roam to.
  landmark_gap: 4s
  # The speed that a rocket jump is taken to add. Bots jump only with a weapon that gives at least
  # this.
  blast_speed: 440
  # A rocket jump is noted where it shortens the way to an item by this much.
  blast_saving: 4s
  # Items this near each other are thought of as one stop.
  cluster_gap: 160
  # How many items and landmarks have their way worked out from the whole map. From afar, bots head
  # for any other by way of the nearest of these. More is slower to survey.
  hubs: 32
  # How far round each of those others the way is exact, against its distance from that hub.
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
  # How much longer a stroke without air seems.
  underwater: 50%
  # The detour a bot will make to avoid one jump, and one drop.
  jump: 400ms
  drop: 150ms
  # The detour a bot will make to avoid one point of damage from a fall or a hazard.
  damage: 150ms
  # The wait a bot expects at a door, lift or platform.
  mover: 500ms
  # How much longer a step that scrapes along a wall seems.
  scrape: 300%

# What bots do when a route lets them down.
travel:
  # A bot that has pushed this long without getting anywhere tries a sidestep and a jump.
  stuck_time: 600ms
  # Moving less than this is not getting anywhere.
  stuck_distance: 40
  # How long that sidestep lasts.
  sidestep_time: 300ms
  # How often a bot fails at one spot before it looks for another way.
  tries: 2
  # The detour it will then make, and make again for each further failure.
  shun_cost: 8s
  # How long it remembers a failure.
  shun_time: 45s
  # How long it spends lining up for a jump or a drop before that counts as a failure.
  line_up_time: 1.5s
  # How long it waits for a door, lift or platform before that counts as a failure.
  wait_time: 4s
  # How long it works at a button before that counts as a failure.
  button_time: 2s
  # How long after a failure it keeps exactly to its route, cutting no corners.
  careful_time: 2s
  # Bots do not strafe-jump this near a deadly edge.
  hop_margin: 160

timing:
  # Bots follow the rhythm of platforms, pendulums and crushers that are this near.
  watch_range: 1024
  # The time that a bot likes to have in hand when it runs past one.
  margin: 250ms
  # A bot that is standing still steps aside this long before one would strike it.
  warning: 1s

escape:
  # A bot that stays within this distance of one spot is getting nowhere.
  distance: 128
  # After this long getting nowhere, or in a pit, it tries every way out that it can think of.
  start_time: 6s
  # The same, when it is standing still on purpose: fighting, or waiting for something.
  idle_time: 15s
  # How long it looks for a way right out, before it settles for trying from elsewhere.
  think_time: 3s
  # The longest that it holds the keys for one such try.
  push_time: 1.2s
  # After this long it gives up the life, unless it is still landing hits.
  give_up_time: 25s
