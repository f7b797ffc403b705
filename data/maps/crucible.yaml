# Crucible: a foundry for about eight players. To make a map of your own, copy this file and run
# `brainworks map FILE.yaml` after each change. maps.md, in the manual, explains every key.
#
# Four rooms form a ring round a hall, and each also opens on to it:
#
#        +------- loft -------+       A point is [x, y, z]: x runs east, y north and z up.
#     stairs      |  |       ramp     A shape is given by two opposite corners.
#      forge ==== hall ==== yard      The hall, forge and yard are at height 0,
#     stairs       |         ramp     the loft and the hall's balcony at 192,
#        +-door- cellar ------+       and the cellar at -96.

boxes:
  # Start with solid rock, and cut the rooms out of it.
  - box: [[-1280, -1280, -160], [1344, 1152, 576]]

  # The hall. Its lava is shallow enough to jump out of.
  - cut: [[-576, -576, 0], [576, 576, 512]]
  - cut: [[-256, -256, -32], [256, 256, 0]]
  - { box: [[-256, -256, -32], [256, 256, -10]], made_of: lava }
  - box: [[-256, -56, -32], [256, 56, 0]] # the bridge
  - box: [[-48, 136, -32], [48, 232, 192]] # the anvil, a running jump from the balcony
  - box: [[-576, 384, 176], [576, 576, 192]] # the balcony
  - box: [[-224, 384, 0], [-160, 448, 176]] # and its two piers
  - box: [[160, 384, 0], [224, 448, 176]]
  - box: [[-400, -432, 0], [-304, -336, 512]] # two chimneys, for cover
  - box: [[304, -432, 0], [400, -336, 512]]

  # The forge, with two doorways to the hall and a furnace to circle.
  - cut: [[-1216, -448, 0], [-704, 448, 320]]
  - cut: [[-704, 160, 0], [-576, 320, 144]]
  - cut: [[-704, -320, 0], [-576, -160, 144]]
  - box: [[-1024, -112, 0], [-896, 112, 320]]

  # The yard, open to the sky, with a terrace along its far wall.
  - cut: [[704, -448, 0], [1280, 448, 448]]
  - { box: [[704, -448, 432], [1280, 448, 448]], surface: sky }
  - cut: [[576, 160, 0], [704, 320, 144]]
  - cut: [[576, -320, 0], [704, -160, 144]]
  - box: [[1120, -160, 0], [1280, 160, 80]]
  - { stairs: [[1120, 160, 0], [1280, 320, 80]], rises: south }
  - { stairs: [[1120, -320, 0], [1280, -160, 80]], rises: north }
  - box: [[832, -48, 0], [928, 48, 96]] # a crate

  # The loft, behind the balcony. A screen breaks the long view through it.
  - cut: [[-448, 704, 192], [448, 1088, 448]]
  - cut: [[-400, 576, 192], [-240, 704, 336]]
  - cut: [[240, 576, 192], [400, 704, 336]]
  - box: [[-32, 832, 192], [32, 992, 448]]
  # Up to it from the forge. A slope needs its space cut first.
  - cut: [[-1088, 448, 0], [-896, 832, 352]]
  - cut: [[-1088, 832, 192], [-448, 1024, 352]]
  - { stairs: [[-1088, 448, 0], [-896, 832, 192]], rises: north }
  # And from the yard.
  - cut: [[896, 448, 0], [1088, 832, 352]]
  - cut: [[448, 832, 192], [1088, 1024, 352]]
  - { ramp: [[896, 448, 0], [1088, 832, 192]], rises: north }

  # The cellar, with two pillars and a niche for the teleporter.
  - cut: [[-448, -1152, -96], [448, -768, 128]]
  - cut: [[-64, -1216, -96], [64, -1152, 32]]
  - box: [[-240, -992, -96], [-176, -896, 128]]
  - box: [[176, -992, -96], [240, -896, 128]]
  # Down to it from the hall,
  - cut: [[-96, -768, -96], [96, -576, 128]]
  - { ramp: [[-96, -768, -96], [96, -576, 0]], rises: north }
  # from the forge,
  - cut: [[-1088, -832, -96], [-896, -448, 160]]
  - cut: [[-1088, -1024, -96], [-448, -832, 64]]
  - { stairs: [[-1088, -704, -96], [-896, -448, 0]], rises: north }
  # and from the yard.
  - cut: [[896, -832, -96], [1088, -448, 160]]
  - cut: [[448, -1024, -96], [1088, -832, 64]]
  - { ramp: [[896, -704, -96], [1088, -448, 0]], rises: north }

# Spawn points and items go 24 above the floor. An angle of 0 faces east, and 90 north.
entities:
  # Runes appear only with a pack such as runes.
  - { classname: item_scout, origin: [-512, -256, 24] }
  - { classname: item_guard, origin: [512, 256, 24] }
  - { classname: item_doubler, origin: [512, -256, 24] }
  - { classname: item_ammoregen, origin: [-512, 256, 24] }

  # More spawn points than players, each with its back to a wall and a weapon near.
  - { classname: info_player_deathmatch, origin: [-512, -512, 24], angle: 0 }
  - { classname: info_player_deathmatch, origin: [512, -512, 24], angle: 180 }
  - { classname: info_player_deathmatch, origin: [-512, 512, 24], angle: 0 }
  - { classname: info_player_deathmatch, origin: [512, 512, 24], angle: 180 }
  - { classname: info_player_deathmatch, origin: [-1152, 384, 24], angle: 315 }
  - { classname: info_player_deathmatch, origin: [-1152, -384, 24], angle: 45 }
  - { classname: info_player_deathmatch, origin: [768, 384, 24], angle: 315 }
  - { classname: info_player_deathmatch, origin: [1216, -384, 24], angle: 180 }
  - { classname: info_player_deathmatch, origin: [-1024, 960, 216], angle: 0 }
  - { classname: info_player_deathmatch, origin: [1024, 960, 216], angle: 180 }
  - { classname: info_player_deathmatch, origin: [-384, -1088, -72], angle: 45 }
  - { classname: info_player_deathmatch, origin: [1024, -960, -72], angle: 180 }

  # The hall. Its two prizes lie in full view, over the lava. The BFG comes with only five shots
  # (count), returns only after two minutes (wait), and has no ammunition anywhere.
  - { classname: item_quad, origin: [0, 0, 24] }
  - { classname: weapon_bfg, origin: [0, 184, 216], count: 5, wait: 120 }
  - { classname: weapon_shotgun, origin: [0, -416, 24] }
  - { classname: ammo_bullets, origin: [-224, -512, 24] }
  - { classname: ammo_rockets, origin: [224, -512, 24] }
  - { classname: weapon_plasmagun, origin: [0, 496, 24] }
  - { classname: item_health, origin: [-320, 512, 24] }
  - { classname: item_health, origin: [320, 512, 24] }
  - { classname: weapon_grenadelauncher, origin: [0, 512, 216] }
  - { classname: ammo_slugs, origin: [-528, 512, 216] }
  - { classname: ammo_lightning, origin: [528, 512, 216] }

  # The forge.
  - { classname: weapon_rocketlauncher, origin: [-800, 0, 24] }
  - { classname: item_armor_combat, origin: [-1120, 0, 24] }
  - { classname: weapon_lightning, origin: [-768, 400, 24] }
  - { classname: item_health, origin: [-768, -400, 24] }

  # The yard.
  - { classname: weapon_lightning, origin: [1024, 0, 24] }
  - { classname: item_health_mega, origin: [1200, 0, 104] }
  - { classname: ammo_shells, origin: [768, -400, 24] }
  - { classname: ammo_rockets, origin: [1216, 400, 24] }

  # The loft and the ways to it.
  - { classname: weapon_railgun, origin: [0, 768, 216] }
  - { classname: item_health_large, origin: [0, 1040, 216] }
  - { classname: ammo_grenades, origin: [384, 1040, 216] }
  - { classname: ammo_cells, origin: [768, 928, 216] }
  - { classname: weapon_shotgun, origin: [-768, 928, 216] }
  - { classname: ammo_shells, origin: [-608, 976, 216] }
  - { classname: item_armor_shard, origin: [640, 928, 216] }
  - { classname: item_armor_shard, origin: [720, 928, 216] }
  - { classname: item_armor_shard, origin: [800, 928, 216] }

  # The cellar and the ways to it. The red armour is as far as can be from the railgun.
  - { classname: item_armor_body, origin: [0, -960, -72] }
  - { classname: item_health, origin: [384, -1088, -72] }
  - { classname: ammo_lightning, origin: [-384, -816, -72] }
  - { classname: weapon_rocketlauncher, origin: [704, -928, -72] }
  - { classname: ammo_bullets, origin: [-992, -928, -72] }
  - { classname: weapon_plasmagun, origin: [-384, -944, -72] }
  - { classname: item_health_small, origin: [-832, -928, -72] }
  - { classname: item_health_small, origin: [-752, -928, -72] }
  - { classname: item_health_small, origin: [-672, -928, -72] }

  # Two jump pads, from the hall's floor to the balcony. A pad's target is the top of its arc.
  - classname: trigger_push
    target: west_arc
    boxes: [{ box: [[-512, -32, 0], [-448, 32, 8]] }]
  - { classname: target_position, targetname: west_arc, origin: [-432, 280, 320] }
  - classname: trigger_push
    target: east_arc
    boxes: [{ box: [[448, -32, 0], [512, 32, 8]] }]
  - { classname: target_position, targetname: east_arc, origin: [432, 280, 320] }

  # The teleporter, from the cellar to the loft.
  - classname: trigger_teleport
    target: loft
    boxes: [{ box: [[-64, -1216, -96], [64, -1184, 32]] }]
  - { classname: misc_teleporter_dest, targetname: loft, origin: [-320, 1040, 224], angle: 270 }

  # The cellar's door slides up (angle -1) for anyone who comes near.
  - classname: func_door
    angle: -1
    boxes: [{ box: [[-528, -1024, -96], [-512, -832, 64]] }]
