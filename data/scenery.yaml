# How a YAML map looks when people play it. Nothing here changes how a match is played. A texture is
# the name of one of the game's own, without the textures/ in front or an ending.

textures:
  # How wide a texture is drawn on a wall or floor before it repeats.
  size: 128
  # Floors at the height of most spawn points.
  floor: gothic_floor/largeblockfloor3
  # Floors below that height.
  low_floor: gothic_floor/largeblockfloor4
  # Floors above that height.
  high_floor: e7/e7panelwood
  # Floors with no grip.
  slick: base_trim/pewter
  # Walls.
  wall: gothic_block/blocks9
  # Walls below the height of most spawn points.
  low_wall: gothic_block/blocks19
  # The sides of narrow blocks.
  pillar: gothic_block/blocks15
  # Ceilings.
  ceiling: gothic_ceiling/woodceiling1a
  # The band along the foot of a wall.
  trim: e7/e7trim01
  # The same band near the red flag.
  red_trim: evil8_trim/e8trim2_red
  # The same band near the blue flag.
  blue_trim: evil8_trim/e8trim2_blue
  # The band along the top of a wall, a ledge or a step.
  edge: e7/e7bmtrim
  # Doors.
  door: gothic_trim/metalsupport4b
  # Lifts, and other things that move.
  lift: base_floor/diamond2c
  # Buttons.
  button: base_trim/yellow_rustb
  # Jump pads.
  pad: sfx/clangdark_bounce
  # Lamps. This and the next six must be plain images, not shaders.
  lamp: base_light/ceil1_39
  # Lamps near the red flag.
  red_lamp: base_light/ceil1_22a
  # Lamps near the blue flag.
  blue_lamp: base_light/ceil1_30
  # The glow that fills a teleporter.
  teleporter: ctf/blue_telep
  # Water.
  water: liquids/pool2
  # Slime.
  slime: liquids/slime7
  # Lava.
  lava: liquids/lavahell
  # The sky. It must be one of the game's sky shaders.
  sky: nki_shaders/tropicalsky

building:
  # How high the band along the foot of a wall is.
  trim_height: 32
  # How high the band along the top of a wall is.
  edge_height: 16
  # A free-standing block that is no wider than this, and at least as tall as it is wide, is a
  # pillar.
  pillar_width: 128
  # How much of the way from its flag to the other flag is in a team's colour.
  team_share: 30%

light:
  # How far apart light is worked out. Halving it sharpens shadows, and takes four times as long.
  detail: 16
  # The light that is everywhere. At 100% a texture is as bright as its own picture.
  ambient: 34%
  # How far from a corner that light begins to fade.
  corner_reach: 96
  # Extra light on players and items, so that none is lost in the dark.
  players: 40%
  # The light from a wholly open sky.
  sky: 35%
  # The light from the sun.
  sun: 80%
  # Where the sun stands. 0 is east and 90 north.
  sun_angle: 235
  # How high the sun stands.
  sun_height: 55
  # How orange the sun and lamps are, and how blue the shade is.
  warmth: 30%
  # How strongly coloured the light from teams' lamps, slime and teleporters is.
  tint: 70%
  # The light from lava, slime, jump pads and teleporters.
  glow: 90%
  # How far that light reaches.
  glow_reach: 256
  # The light right beside one of a map's own light entities.
  entities: 150%
  # How pale fog is, from black to white.
  fog: 40%

lamps:
  # About how far apart lamps are hung in a map that has no light entities.
  spacing: 384
  # How far a lamp shines, as a multiple of that spacing. One on a ceiling shines as much further as
  # the floor is below it.
  reach: 0.65
  # How wide a lamp is.
  size: 32
  # How far above the floor a wall lamp hangs. Only rooms twice as high get them.
  height: 112
  # The light right beside a ceiling lamp.
  ceiling: 90%
  # The light right beside a wall lamp.
  wall: 120%

overview:
  # How far above a spawn point the camera is between matches, in a map that has no
  # info_player_intermission.
  height: 192
  # How far that camera looks down.
  pitch: 12
