# The rules of a match that belong to no one weapon or item. The values are OpenArena's.
# Distances are in map units and speeds in units a second. Write times as 0.8s or 800ms, and
# shares as 25% or 0.25.

# How players move. Bots survey the map again when any of this changes.
movement:
  # Top running speed. A player is 30 units wide and 56 tall.
  run_speed: 320
  # Speed while crouching, as a share of the running speed.
  crouch_speed: 25%
  # Speed while swimming, as a share of the running speed.
  swim_speed: 50%
  # How quickly a player on foot gets up to speed. Higher is snappier.
  ground_acceleration: 10
  # How well a player steers in the air, on ice or while staggered.
  air_acceleration: 1
  # How quickly a player in the air slows down by steering against their motion. With auto, it is
  # air_acceleration.
  air_braking: auto
  # How sharply a player in the air curves toward where they look, at no loss of speed, while
  # holding only forward or back.
  air_control: 0
  # How well a player steers in the air while holding only left or right. With auto, those keys work
  # like the others.
  strafe_acceleration: auto
  # The sideways speed that strafe_acceleration works up to, unless that is auto.
  strafe_speed: 30
  # How quickly a swimmer gets up to speed.
  swim_acceleration: 4
  # How quickly a player with the flight powerup gets up to speed.
  flight_acceleration: 8
  # How quickly a player on foot slows down. Lower is more slippery.
  ground_friction: 6
  # How much liquid slows a player, for each of three depths: feet, waist and head.
  water_friction: 1
  # How quickly a flying player slows down.
  flight_friction: 3
  # Below this speed, friction stays as strong as it is at this speed, so players stop crisply.
  stop_speed: 100
  # How hard players are pulled down, unless the map sets its own gravity.
  gravity: 800
  # Upward speed at the start of a jump.
  jump_speed: 270
  # A jump this soon after the last one goes higher. Both need ground, so it takes a step or a
  # ledge. 0s is never.
  double_jump: 0s
  # The upward speed that such a jump gains.
  double_jump_speed: 100
  # How much of that gain has faded by the end of that time.
  double_jump_fade: 0%
  # The share of their upward speed that a player running up a slope adds to a jump.
  ramp_jump: 0%
  # Holding the key jumps again on landing, once this long has passed since the last jump. At 0s,
  # each jump needs a new press.
  held_jump: 0s
  # The highest step a player walks up without jumping.
  step_height: 18
  # How steep a slope must be before players slide off it: 1 is level, 0.7 is about 45 degrees, and
  # 0 is vertical.
  flattest_wall: 0.7
  # How fast a swimmer who does nothing sinks.
  sink_speed: 60
  # Forward speed of a swimmer who hops out onto a bank.
  water_jump_forward: 200
  # Upward speed of that hop.
  water_jump_up: 350
  # How near the bank must be for that hop.
  water_jump_reach: 30
  # The longest time that the player has no control during that hop.
  water_jump: 2s
  # Landing faster than this counts as a hard landing.
  hard_landing_speed: 200
  # How long after a hard landing a player keeps their speed when brushing a wall.
  hard_landing: 250ms
  # How fast a teleporter throws a player out.
  teleport_speed: 400
  # How long a player skids after a teleport.
  teleport: 160ms
  # Half the width of a player. Bigger players are easier to hit and fit fewer gaps.
  half_width: 15
  # How far the soles are below a player's middle.
  feet: 24
  # How far the top of the head is above a player's middle.
  head: 32
  # How far the top of the head is above the middle while crouching.
  crouched_head: 16
  # How far the eyes are above a player's middle. Shots leave from this height.
  eye: 26
  # How far the eyes are above the middle while crouching.
  crouched_eye: 12
  # How far up or down a player can look.
  pitch_limit: 87.9
  # Landing faster than this hurts. A drop of 250 units is just enough.
  fall_speed: 632.46
  # Landing faster than this hurts more. A drop of 375 units is just enough.
  far_fall_speed: 774.6
  # Damage from a landing that hurts.
  fall_damage: 5
  # Damage from a landing that hurts more.
  far_fall_damage: 10

# Entering the match, and coming back after a death. Each weapon's file says whether players start
# with it.
spawning:
  # Health at the start of a life.
  health: 125
  # Armour at the start of a life.
  armour: 0
  # Where players get their weapons. With pickups, they collect them. The other two take every item
  # off the map: with starting, players have the starting weapons, and with full, every weapon and
  # all the ammo they can carry.
  loadout: pickups
  # The least time that a player stays dead.
  delay: 1.75s
  # How much longer a player who does not ask to come back may stay dead.
  forced: 20s
  # How long weapons cannot hurt a new arrival. Firing ends it early.
  protection: 500ms
  # How long a new arrival has little grip on the ground.
  stagger: 100ms
  # Spawn points are chosen at random. This is how many times to choose again if the choice is the
  # one nearest to where the player died.
  redraws: 2

# Health and armour.
health:
  # Full health. Health and armour above this slowly drain away.
  normal: 100
  # Health and armour lost at each pulse while above normal.
  ebb: 1
  # Armour lost at each pulse while above normal. With auto, it is ebb.
  armour_ebb: auto
  # Time between pulses. Extra health drains, and regeneration heals, once in each pulse.
  pulse: 1s
  # The share of each hit that armour takes, as far as it lasts.
  armour_absorbs: 66%
  # Health that every player regains at each pulse, up to normal.
  regeneration: 0
  # The share of the health taken from an enemy that the attacker gains.
  vampirism: 0%
  # The most health that vampirism can reach.
  vampirism_limit: 500
  # The least time between cries of pain. Lava and slime also do their damage this often.
  pain_interval: 700ms
  # A hit that takes health this far below zero destroys the body, and any kamikaze on it.
  gibbed: 40

# How much of three kinds of damage counts. A hit is shared between health and armour as usual, and
# then each loses this share of its part. The push stays the same.
damage:
  self:
    # The share of the usual damage that a player's own shots do to health.
    health: 100%
    # The share of the usual damage that a player's own shots do to armour.
    armour: 100%
  friendly:
    # The share of the usual damage that a team-mate's shots do to health.
    health: 0%
    # The share of the usual damage that a team-mate's shots do to armour.
    armour: 0%
  fall:
    # The share of the usual damage that falls do to health.
    health: 100%
    # The share of the usual damage that falls do to armour.
    armour: 100%

# What all weapons have in common.
combat:
  # Time to put a weapon away.
  lower: 200ms
  # Time to bring the next weapon up.
  raise: 250ms
  # Time lost by pulling the trigger with no ammo.
  empty_click: 500ms
  # How far ahead of the eyes shots start.
  muzzle: 14
  # How much speed each point of damage adds to the push that its victim gets.
  knockback: 5
  # Damage beyond this, in one hit, pushes no harder.
  knockback_limit: 200
  # The most speed that one hit adds, after the weapon's own knockback is counted. 0 is no limit.
  push_limit: 0
  # The same for a player's own shots, as in a rocket jump. With auto, it is push_limit.
  self_push_limit: auto
  # How long the lightest push makes its victim skid.
  shortest_stagger: 50ms
  # How long the hardest push makes its victim skid.
  longest_stagger: 200ms
  # A push this hard, or harder, gives the longest skid.
  stagger_speed: 500
  # Blasts push toward a point this far above a player's middle, and so lift them.
  splash_lift: 24
  # A person's instant shot is tested against where they saw the target, up to this long ago.
  lag_limit: 250ms

# What all items have in common.
pickups:
  # When items other than powerups first appear.
  appear: 200ms
  # How near an item a player must come to take it: north, south, above or below.
  reach: 36
  # The same from the west, where the game is more generous.
  reach_west: 50
  # The same from the east.
  reach_east: 44
  # Ammo that a weapon gives to a player who already has as much as it comes with.
  spare_ammo: 1
  # How long what a dying player drops stays on the floor.
  dropped_life: 30s
  # How fast dropped things fly outward.
  toss_speed: 150
  # How fast dropped things fly upward, on average.
  toss_lift: 200
  # How much faster or slower than that they may rise.
  toss_lift_spread: 50
  # The angle between one dropped thing and the next.
  toss_turn: 45
  # Whether a weapon always adds all the ammo it comes with, instead of topping up to that.
  full_ammo: no
  # Whether a dying player drops powerups.
  drop_powerups: yes

# What powerups do. How long each lasts is in its own file, under items.
powerups:
  # The soonest that a powerup first appears.
  earliest: 30s
  # The latest that a powerup first appears.
  latest: 60s
  # Quad damage multiplies damage dealt by this.
  quad_damage: 3
  # Haste multiplies running speed and rate of fire by this.
  haste_speed: 1.3
  # The share of a direct hit that gets through a battle suit. Blasts and hazards never do.
  suit_damage: 50%
  # Health that regeneration gives at each pulse while below normal health.
  fast_regeneration: 15
  # The most health that such a pulse can leave a player with.
  fast_regeneration_limit: 110
  # Health that regeneration gives at each pulse from normal health up.
  slow_regeneration: 5
  # The most health that regeneration can reach.
  slow_regeneration_limit: 200

# Ways in which the map itself hurts.
hazards:
  # Damage each time that lava burns the feet. It is doubled at the waist and tripled over the head.
  lava_damage: 30
  # Damage each time that slime burns the feet. It is doubled at the waist and tripled over the
  # head.
  slime_damage: 10
  # How long a player can stay under before drowning starts.
  air: 12s
  # Time between gulps while drowning.
  drowning_interval: 1s
  # Damage from the first gulp. Armour does not help.
  drowning_damage: 4
  # How much more each gulp hurts than the last.
  drowning_growth: 2
  # The most that one gulp hurts.
  drowning_limit: 15

# Who scores, and when the match ends.
scoring:
  # Score for a kill.
  kill: 1
  # Score lost by dying to the map or one's own weapon. With two players the other gains it
  # instead.
  blunder: 1
  # The match ends early when one player leads with this score. 0 plays the full time. OpenArena's
  # servers use 20.
  limit: 0
  # Dying to a fall, lava, slime or a pit this soon after being pushed is a kill for the pusher.
  push_credit: 5s
  # The pusher gets no kill if the victim regains their footing this soon after the push.
  push_recovery: 500ms
  # A team that leads with this many captures ends the match early; 0 plays the full time.
  # OpenArena's servers use 8.
  capture_limit: 0
  # The most extra time that is played while the lead is tied. OpenArena's servers play on until the
  # tie is broken.
  overtime: 0s

# Capture the flag, and one flag.
flags:
  # How long a dropped flag lies before it goes home by itself.
  dropped_life: 30s
  # A player's own score for a capture. The team gets 1.
  capture: 5
  # Score for sending one's own flag home.
  recovery: 1
  # Extra score for killing the enemy who has the flag.
  carrier_kill: 2
  # Extra score for killing an enemy who has just hurt one's carrier.
  rescue: 2
  # How recently that enemy must have hurt the carrier.
  rescue_time: 8s
  # Extra score for a kill near one's flag base, or near one's carrier.
  defence: 1
  # How near that is, for either the killer or the victim.
  defence_distance: 1000
  # Score at a capture for having just sent the flag home.
  recovery_assist: 1
  # Score at a capture for having just killed the enemy's carrier.
  kill_assist: 2
  # How long before the capture those two count.
  assist_time: 10s
  # Mines this near their own team's flag base do not last.
  mine_distance: 500
  # How long such a mine lasts once it is armed.
  mine_life: 1330ms

rounds:
  # In a mode with rounds, the time from the end of one round to the start of the next.
  pause: 7s
  # Everyone gets a new life this long before a round, and can move but not fire.
  countdown: 5s
  # How long a round lasts; 0 is endless. Then the team with the larger share of survivors wins, or
  # else the one with more health.
  time: 120s
  # Lives that each player has in a round.
  lives: 1
  # A team must lead by this many rounds to win the match. A smaller lead is played on, like a tie.
  winning_lead: 1
  # Whether the teams swap spawn points after each round.
  swap_sides: no
  # In rounds with flags, whether the teams take turns to attack. The defenders win when time runs
  # out.
  one_way: no
  # Without teams, the score for being alive at the end of a round.
  survivor_score: 1
  # Without teams, the score for everyone who is still in, each time that a player is eliminated.
  outlast_score: 0
  # Without teams, health that everyone loses each second once a round's time is up. With 0, the
  # round ends there instead.
  overtime_damage: 5

# Sounds that others can hear.
sounds:
  # Time between footsteps while running, wading or swimming.
  step_interval: 320ms
  # Landing faster than this can be heard.
  landing_speed: 100
  # Landing faster than this is a thud, not a footstep.
  thud_speed: 265

# Bots learn how well each weapon does at four distances, each looking up, level and down.
zones:
  # The distance that counts as close.
  close: 192
  # The distance that counts as medium.
  mid: 384
  # The distance that counts as far.
  far: 768
  # The distance that counts as distant.
  distant: 1280
  # The angle that counts as looking up, or down.
  pitch: 30

# The presets that numbers stand for, up to 9. A number in between blends its neighbours, so
# --bots 3.5 is half way from average to expert. The lowest that can be played is 0.1.
levels:
  0: gentle
  1: novice
  2: casual
  3: average
  4: expert
  5: pro

spectating:
  # How fast a spectator flies.
  speed: 400
  # How quickly a spectator comes to rest.
  friction: 5
