# How a YAML map looks when people play it. Nothing here changes how a match is played. A texture is
# the name of one of the game's own, without the textures/ in front or an ending.

textures:
  # How wide a texture is drawn on a wall or floor before it repeats.
  size: 128
  # Floors at the height of most spawn points.
  floor: gothic_floor/largerblock3b3
  # Floors below that height.
  low_floor: gothic_floor/blocks17floor2
  # Floors above that height.
  high_floor: gothic_floor/metalbridge06
  # Floors with no grip.
  slick: base_trim/pewter
  # Walls.
  wall: gothic_block/blocks18c
  # Walls below the height of most spawn points.
  low_wall: gothic_block/blocks17
  # The sides of narrow blocks.
  pillar: gothic_block/blocks15
  # Ceilings.
  ceiling: gothic_ceiling/woodceiling1a
  # The band along the foot of a wall.
  trim: gothic_trim/baseboard08_e
  # The same band near the red flag.
  red_trim: gothic_trim/baseboard08_ered
  # The same band near the blue flag.
  blue_trim: gothic_trim/baseboard08_dblue
  # The band along the top of a wall, a ledge or a step.
  edge: gothic_trim/pitted_rust3
  # Doors.
  door: base_door/shinymetaldoor
  # Lifts, and other things that move.
  lift: base_floor/diamond2c
  # Buttons.
  button: base_trim/yellow_rustb
  # Jump pads.
  pad: sfx/bouncepad01_block17
  # Lamps. This and the next six must be plain images, not shaders.
  lamp: gothic_light/ironcrosslt2_5000
  # Lamps near the red flag.
  red_lamp: gothic_light/ironcrosslt2red_5000
  # Lamps near the blue flag.
  blue_lamp: gothic_light/ironcrosslt2blue_5000
  # The glow that fills a teleporter.
  teleporter: sfx/portal_sfx
  # Water.
  water: liquids/pool3d_5
  # Slime.
  slime: liquids/slime7
  # Lava.
  lava: liquids/lavahell
  # The sky. It must be one of the game's sky shaders.
  sky: skies/moonsky

light:
  # How pale fog is, from black to white.
  fog: 40%
