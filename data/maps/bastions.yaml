# Bastions: the team modes, for four a side. maps.md, in the manual, explains every key.
#
# Red is to the west. Blue's half is the same, turned half round. Four ways lead out of each hall:
#
#      balcony -- gallery -- terrace                 The halls and the yard are at height 0,
#        |                      |                    the galleries and terraces at 160,
#      hall ---- gate ------- yard ----- ...         and the tunnels at -128. They meet in the
#        |  `--- side door ----'|                    vault, under the yard's tower, and a shaft
#      ramp ---- tunnel ----- vault ---- ...         on either side of it lets players drop in.

boxes:
  # Start with solid rock, and cut the rooms out of it.
  - box: [[-2112, -1184, -192], [2112, 1184, 576]]

  # The yard, open to the sky, with a tower that blocks the view from gate to gate.
  - cut: [[-896, -704, 0], [896, 704, 512]]
  - { box: [[-896, -704, 496], [896, 704, 512]], surface: sky }
  - box: [[-96, -96, 0], [96, 96, 320]]
  # The vault and its shafts.
  - cut: [[-256, -320, -128], [256, 320, -24]]
  - cut: [[-64, 192, -24], [64, 320, 0]]
  - cut: [[-64, -320, -24], [64, -192, 0]]

  # Red. The hall, with the flag on a dais, and a screen that hides it from the gate.
  - cut: [[-2048, -640, 0], [-1216, 640, 384]]
  - box: [[-1952, -96, 0], [-1760, 96, 16]]
  - box: [[-1568, -160, 0], [-1520, 160, 144]]
  - box: [[-1824, -400, 0], [-1728, -304, 384]]
  # The gate to the yard, and a side door.
  - cut: [[-1216, -128, 0], [-896, 128, 176]]
  - cut: [[-1216, -480, 0], [-896, -352, 144]]
  # A balcony in the hall, its stairs, and the gallery from there to a terrace over the yard.
  - box: [[-1536, 448, 0], [-1216, 640, 160]]
  - { stairs: [[-1856, 480, 0], [-1536, 640, 160]], rises: east }
  - cut: [[-1216, 464, 160], [-896, 624, 320]]
  - box: [[-896, 448, 0], [-448, 704, 160]]
  - box: [[-704, 448, 160], [-608, 480, 256]]
  - { ramp: [[-448, 544, 0], [-96, 704, 160]], rises: west }
  # The ramp down from the hall, and the tunnel that leads from it to the vault.
  - cut: [[-1600, -928, -128], [-1408, -640, 160]]
  - { ramp: [[-1600, -928, -128], [-1408, -640, 0]], rises: north }
  - cut: [[-1600, -1120, -128], [-640, -928, 32]]
  - cut: [[-832, -928, -128], [-640, 96, -24]]
  - cut: [[-640, -96, -128], [-256, 96, -24]]
  # Cover in the yard.
  - box: [[-608, -96, 0], [-512, 160, 176]]
  - box: [[-448, -480, 0], [-288, -384, 96]]

  # Blue. The hall, with the flag on a dais, and a screen that hides it from the gate.
  - cut: [[1216, -640, 0], [2048, 640, 384]]
  - box: [[1760, -96, 0], [1952, 96, 16]]
  - box: [[1520, -160, 0], [1568, 160, 144]]
  - box: [[1728, 304, 0], [1824, 400, 384]]
  # The gate to the yard, and a side door.
  - cut: [[896, -128, 0], [1216, 128, 176]]
  - cut: [[896, 352, 0], [1216, 480, 144]]
  # A balcony in the hall, its stairs, and the gallery from there to a terrace over the yard.
  - box: [[1216, -640, 0], [1536, -448, 160]]
  - { stairs: [[1536, -640, 0], [1856, -480, 160]], rises: west }
  - cut: [[896, -624, 160], [1216, -464, 320]]
  - box: [[448, -704, 0], [896, -448, 160]]
  - box: [[608, -480, 160], [704, -448, 256]]
  - { ramp: [[96, -704, 0], [448, -544, 160]], rises: east }
  # The ramp down from the hall, and the tunnel that leads from it to the vault.
  - cut: [[1408, 640, -128], [1600, 928, 160]]
  - { ramp: [[1408, 640, -128], [1600, 928, 0]], rises: south }
  - cut: [[640, 928, -128], [1600, 1120, 32]]
  - cut: [[640, -96, -128], [832, 928, -24]]
  - cut: [[256, -96, -128], [640, 96, -24]]
  # Cover in the yard.
  - box: [[512, -160, 0], [608, 96, 176]]
  - box: [[288, 384, 0], [448, 480, 96]]

entities:
  # Runes appear only with a pack such as runes.
  - { classname: item_scout, origin: [-1984, -352, 24] }
  - { classname: item_guard, origin: [-1984, 312, 24] }
  - { classname: item_doubler, origin: [-1680, -384, 24] }
  - { classname: item_ammoregen, origin: [-1776, 352, 24] }
  - { classname: item_scout, origin: [1984, 352, 24] }
  - { classname: item_guard, origin: [1984, -312, 24] }
  - { classname: item_doubler, origin: [1680, 384, 24] }
  - { classname: item_ammoregen, origin: [1776, -352, 24] }

  - { classname: item_armor_body, origin: [0, 0, -104] }

  # Red's half.
  - { classname: team_CTF_redflag, origin: [-1856, 0, 40] }
  - { classname: team_CTF_redplayer, origin: [-1984, -480, 24], angle: 0 }
  - { classname: team_CTF_redplayer, origin: [-1984, -224, 24], angle: 0 }
  - { classname: team_CTF_redplayer, origin: [-1984, 224, 24], angle: 0 }
  - { classname: team_CTF_redplayer, origin: [-1984, 400, 24], angle: 0 }
  - { classname: team_CTF_redspawn, origin: [-1984, -576, 24], angle: 0 }
  - { classname: team_CTF_redspawn, origin: [-1984, 560, 24], angle: 0 }
  - { classname: team_CTF_redspawn, origin: [-1296, -576, 24], angle: 90 }
  - { classname: team_CTF_redspawn, origin: [-1296, 368, 24], angle: 180 }
  - { classname: team_CTF_redspawn, origin: [-1312, 560, 184], angle: 0 }
  - { classname: team_CTF_redspawn, origin: [-1536, -1056, -104], angle: 0 }
  - { classname: info_player_deathmatch, origin: [-1680, -560, 24], angle: 90 }
  - { classname: info_player_deathmatch, origin: [-1680, 384, 24], angle: 0 }
  - { classname: info_player_deathmatch, origin: [-816, -640, 24], angle: 45 }
  - { classname: info_player_deathmatch, origin: [-816, 640, 184], angle: 0 }
  - { classname: weapon_shotgun, origin: [-1680, -208, 24] }
  - { classname: weapon_rocketlauncher, origin: [-1376, 0, 24] }
  - { classname: weapon_lightning, origin: [-1056, -416, 24] }
  - { classname: weapon_railgun, origin: [-544, 592, 184] }
  - { classname: weapon_plasmagun, origin: [-1120, -1024, -104] }
  - { classname: item_armor_combat, origin: [-1440, 544, 184] }
  - { classname: ammo_rockets, origin: [-816, 320, 24] }
  - { classname: ammo_shells, origin: [-1888, -576, 24] }
  - { classname: ammo_bullets, origin: [-1872, 320, 24] }
  - { classname: ammo_lightning, origin: [-368, -576, 24] }
  - { classname: ammo_slugs, origin: [-1056, 544, 184] }
  - { classname: ammo_cells, origin: [-736, -1024, -104] }
  - { classname: item_health, origin: [-1312, 240, 24] }
  - { classname: item_health, origin: [-1312, -240, 24] }
  - { classname: item_health_large, origin: [-736, -480, -104] }
  - { classname: item_health, origin: [-448, 32, 24] }
  - { classname: item_armor_shard, origin: [-1104, 0, 24] }
  - { classname: item_armor_shard, origin: [-1008, 0, 24] }
  - { classname: holdable_medkit, origin: [-736, 0, -104] }

  # Blue's half.
  - { classname: team_CTF_blueflag, origin: [1856, 0, 40] }
  - { classname: team_CTF_blueplayer, origin: [1984, 480, 24], angle: 180 }
  - { classname: team_CTF_blueplayer, origin: [1984, 224, 24], angle: 180 }
  - { classname: team_CTF_blueplayer, origin: [1984, -224, 24], angle: 180 }
  - { classname: team_CTF_blueplayer, origin: [1984, -400, 24], angle: 180 }
  - { classname: team_CTF_bluespawn, origin: [1984, 576, 24], angle: 180 }
  - { classname: team_CTF_bluespawn, origin: [1984, -560, 24], angle: 180 }
  - { classname: team_CTF_bluespawn, origin: [1296, 576, 24], angle: 270 }
  - { classname: team_CTF_bluespawn, origin: [1296, -368, 24], angle: 0 }
  - { classname: team_CTF_bluespawn, origin: [1312, -560, 184], angle: 180 }
  - { classname: team_CTF_bluespawn, origin: [1536, 1056, -104], angle: 180 }
  - { classname: info_player_deathmatch, origin: [1680, 560, 24], angle: 270 }
  - { classname: info_player_deathmatch, origin: [1680, -384, 24], angle: 180 }
  - { classname: info_player_deathmatch, origin: [816, 640, 24], angle: 225 }
  - { classname: info_player_deathmatch, origin: [816, -640, 184], angle: 180 }
  - { classname: weapon_shotgun, origin: [1680, 208, 24] }
  - { classname: weapon_rocketlauncher, origin: [1376, 0, 24] }
  - { classname: weapon_lightning, origin: [1056, 416, 24] }
  - { classname: weapon_railgun, origin: [544, -592, 184] }
  - { classname: weapon_plasmagun, origin: [1120, 1024, -104] }
  - { classname: item_armor_combat, origin: [1440, -544, 184] }
  - { classname: ammo_rockets, origin: [816, -320, 24] }
  - { classname: ammo_shells, origin: [1888, 576, 24] }
  - { classname: ammo_bullets, origin: [1872, -320, 24] }
  - { classname: ammo_lightning, origin: [368, 576, 24] }
  - { classname: ammo_slugs, origin: [1056, -544, 184] }
  - { classname: ammo_cells, origin: [736, 1024, -104] }
  - { classname: item_health, origin: [1312, -240, 24] }
  - { classname: item_health, origin: [1312, 240, 24] }
  - { classname: item_health_large, origin: [736, 480, -104] }
  - { classname: item_health, origin: [448, -32, 24] }
  - { classname: item_armor_shard, origin: [1104, 0, 24] }
  - { classname: item_armor_shard, origin: [1008, 0, 24] }
  - { classname: holdable_medkit, origin: [736, 0, -104] }

  # The objectives of the other team modes. Each counts only in a mode that needs it.
  - { classname: team_CTF_neutralflag, origin: [0, 0, -104] }
  - { classname: team_neutralobelisk, origin: [0, 0, -120] }
  - { classname: team_redobelisk, origin: [-1856, 0, 16] }
  - { classname: team_blueobelisk, origin: [1856, 0, 16] }
  - { classname: domination_point, origin: [-672, 592, 184], message: West terrace }
  - { classname: domination_point, origin: [672, -592, 184], message: East terrace }
  - { classname: domination_point, origin: [0, 0, -104], message: Vault }
