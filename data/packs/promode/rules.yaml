# Challenge ProMode's classic rules. README.md names the sources, and lists the values that are
# uncertain.

movement:
  ground_acceleration: 15
  # Uncertain: it was 8 at first.
  ground_friction: 6
  # Players can stop and turn in the air.
  air_braking: 2.5
  air_control: 150
  strafe_acceleration: 70
  strafe_speed: 30
  # Stairs and ramps give higher jumps.
  double_jump: 400ms
  double_jump_speed: 100
  ramp_jump: 100%

spawning:
  health: 100
  delay: 500ms
  forced: 3s

health:
  # Shards alone make green armour. The other tiers are under items.
  armour_absorbs: 50%
  armour_ebb: 0

combat:
  # Uncertain: putting the gauntlet or the machinegun away may take 200ms.
  lower: 0ms
  raise: 0ms
  empty_click: 100ms
  # Uncertain: it may be 40.
  splash_lift: 36

powerups:
  quad_damage: 4
  suit_damage: 25%
