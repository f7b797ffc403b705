# Cloister: a small abbey for duels. To make a map of your own, copy this file and run
# `brainworks map FILE.yaml` after each change. maps.md, in the manual, explains every key.
#
# The three prizes lie far apart, so that one player cannot guard them all:
#
#     stairs ---- upper walk --+       A point is [x, y, z]: x runs east, y north and z up.
#       |                      |       A shape is given by two opposite corners.
#     chapel -door- garden   mega      The garden and the chapel (yellow armour) are at height 0,
#       ^           |    |             the upper walk (mega health) at 160,
#   teleporter ---- crypt              and the crypt (red armour) at -96.

boxes:
  # Start with solid rock, and cut the rooms out of it.
  - box: [[-1216, -1216, -192], [640, 640, 512]]

  # The garden, open to the sky, with a monument that blocks the view across it.
  - cut: [[-576, -576, 0], [576, 576, 448]]
  - { box: [[-576, -576, 432], [576, 576, 448]], surface: sky }
  - box: [[-128, -128, 0], [128, 128, 16]]
  - box: [[-64, -64, 16], [64, 64, 288]]
  # An arcade runs round it. To the north and east its roof is the upper walk.
  - box: [[-576, 384, 144], [576, 576, 160]]
  - box: [[384, -576, 144], [576, 384, 160]]
  - box: [[-576, -576, 144], [-384, 384, 432]]
  - box: [[-384, -576, 144], [384, -384, 432]]
  # The arcade's columns. Those to the north and east go on up, as cover for the upper walk.
  - box: [[-416, -416, 0], [-320, -320, 432]]
  - box: [[320, -416, 0], [416, -320, 432]]
  - box: [[-416, 320, 0], [-320, 416, 432]]
  - box: [[320, 320, 0], [416, 416, 432]]
  - box: [[-64, 368, 0], [64, 416, 256]]
  - box: [[-64, -416, 0], [64, -368, 144]]
  - box: [[-416, -64, 0], [-368, 64, 144]]

  # The chapel, with a doorway and an open arch to the arcade, and a pillar between them.
  - cut: [[-1152, -448, 0], [-704, 192, 320]]
  - cut: [[-704, 0, 0], [-576, 128, 128]]
  - cut: [[-704, -448, 0], [-576, -288, 128]]
  - box: [[-960, -192, 0], [-864, -96, 320]]
  # Stairs from the chapel to the upper walk. A slope needs its space cut first.
  - cut: [[-1152, 192, 0], [-992, 416, 320]]
  - cut: [[-1152, 416, 160], [-576, 576, 320]]
  - { stairs: [[-1152, 128, 0], [-992, 416, 160]], rises: north }

  # The crypt, with two ramps up to the arcade and a niche for the teleporter.
  - cut: [[-384, -1152, -96], [384, -768, 96]]
  - cut: [[-448, -1024, -96], [-384, -896, 32]]
  - cut: [[-352, -768, -96], [-192, -576, 128]]
  - { ramp: [[-352, -768, -96], [-192, -576, 0]], rises: north }
  - cut: [[192, -768, -96], [352, -576, 128]]
  - { ramp: [[192, -768, -96], [352, -576, 0]], rises: north }
  # A pool is a cut and then a box of liquid. A causeway crosses this one.
  - cut: [[-160, -1152, -128], [160, -896, -96]]
  - { box: [[-160, -1152, -128], [160, -896, -106]], made_of: slime }
  - box: [[-160, -1088, -128], [160, -992, -96]]

# Spawn points and items go 24 above the floor. An angle of 0 faces east, and 90 north.
entities:
  # Runes appear only with a pack such as runes.
  - { classname: item_scout, origin: [256, 512, 24] }
  - { classname: item_guard, origin: [-256, -512, 24] }
  - { classname: item_doubler, origin: [256, -512, 24] }
  - { classname: item_ammoregen, origin: [-256, 512, 24] }

  - { classname: info_player_deathmatch, origin: [512, 512, 24], angle: 180 }
  - { classname: info_player_deathmatch, origin: [-512, 512, 24], angle: 0 }
  - { classname: info_player_deathmatch, origin: [512, -512, 24], angle: 90 }
  - { classname: info_player_deathmatch, origin: [-768, 144, 24], angle: 225 }
  - { classname: info_player_deathmatch, origin: [-1088, 512, 184], angle: 0 }
  - { classname: info_player_deathmatch, origin: [320, -1088, -72], angle: 90 }

  # The garden and its arcade.
  - { classname: weapon_rocketlauncher, origin: [0, 240, 24] }
  - { classname: weapon_shotgun, origin: [480, -128, 24] }
  - { classname: ammo_lightning, origin: [0, 512, 24] }
  - { classname: ammo_slugs, origin: [0, -512, 24] }
  - { classname: ammo_bullets, origin: [-512, -512, 24] }
  - { classname: item_health, origin: [512, 224, 24] }
  - { classname: item_health, origin: [-512, 256, 24] }

  # The upper walk.
  - { classname: item_health_mega, origin: [480, -480, 184] }
  - { classname: weapon_railgun, origin: [496, 496, 184] }
  - { classname: weapon_grenadelauncher, origin: [-768, 496, 184] }
  - { classname: item_armor_shard, origin: [-256, 496, 184] }
  - { classname: item_armor_shard, origin: [-176, 496, 184] }
  - { classname: item_armor_shard, origin: [-96, 496, 184] }

  # The chapel.
  - { classname: weapon_lightning, origin: [-784, -144, 24] }
  - { classname: item_armor_combat, origin: [-1072, -64, 24] }
  - { classname: ammo_rockets, origin: [-912, 144, 24] }
  - { classname: ammo_cells, origin: [-1104, -256, 24] }

  # The crypt.
  - { classname: item_armor_body, origin: [0, -1040, -72] }
  - { classname: weapon_plasmagun, origin: [0, -824, -72] }
  - { classname: item_health_large, origin: [-320, -1104, -72] }
  - { classname: ammo_shells, origin: [336, -928, -72] }

  # A jump pad, from the garden to the upper walk. Its target is the top of its arc.
  - classname: trigger_push
    target: arc
    boxes: [{ box: [[112, -272, 0], [176, -208, 8]] }]
  - { classname: target_position, targetname: arc, origin: [352, -160, 280] }

  # The teleporter, from the crypt to the chapel.
  - classname: trigger_teleport
    target: chapel
    boxes: [{ box: [[-448, -1024, -96], [-416, -896, 32]] }]
  - { classname: misc_teleporter_dest, targetname: chapel, origin: [-1088, -368, 32], angle: 0 }

  # The chapel's door. Two leaves that share a team open together, one north and one south.
  - classname: func_door
    team: chapel_door
    angle: 90
    lip: 0
    boxes: [{ box: [[-648, 64, 0], [-632, 128, 128]] }]
  - classname: func_door
    team: chapel_door
    angle: 270
    lip: 0
    boxes: [{ box: [[-648, 0, 0], [-632, 64, 128]] }]
