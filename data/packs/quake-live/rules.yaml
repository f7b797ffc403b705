# Quake Live's rules. README.md names the sources, and lists the values that are uncertain.

movement:
  # Uncertain: one source has 270 and 18.
  jump_speed: 275
  step_height: 22
  # Holding the key keeps jumping.
  held_jump: 100ms
  # The chain jump: up to 40% more speed, which fades over half a second. Uncertain: one source.
  double_jump: 500ms
  double_jump_speed: 110
  double_jump_fade: 100%

combat:
  # Uncertain: it may be 250ms.
  raise: 200ms
  # As much as 120 damage pushes. Uncertain: one source.
  push_limit: 600

powerups:
  suit_damage: 25%
