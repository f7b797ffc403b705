# One of everything. The shapes stand along the south wall, where the test sounds the ground.
gravity: 700

boxes:
  - room: [[0, 0, 0], [1024, 768, 320]]
  - { box: [[0, 0, 0], [64, 64, 16]], made_of: solid, surface: plain }
  - { box: [[64, 0, 0], [128, 64, 20]], surface: slick }
  - { box: [[128, 0, 0], [192, 64, 24]], surface: soft }
  - { box: [[192, 0, 0], [256, 64, 28]], surface: silent }
  - { box: [[256, 0, 0], [320, 64, 32]], surface: sky }
  - { box: [[320, 0, 0], [384, 64, 36]], made_of: water }
  - { box: [[384, 0, 0], [448, 64, 40]], made_of: slime }
  - { box: [[448, 0, 0], [512, 64, 44]], made_of: lava }
  - { box: [[512, 0, 0], [576, 64, 48]], made_of: clip }
  - { ramp: [[576, 0, 0], [640, 64, 32]], rises: east }
  - { ramp: [[640, 0, 0], [704, 64, 32]], rises: west }
  - { ramp: [[704, 0, 0], [768, 64, 48]], rises: north }
  - { stairs: [[768, 0, 0], [832, 64, 64]], rises: south }
  - box: [[832, 0, 0], [960, 64, 96]]
  - cut: [[896, 0, 56], [960, 64, 96]]

entities:
  - { classname: info_player_deathmatch, origin: [64, 128, 24], angle: 45, nobots: 0, target: kit }
  - { classname: info_player_start, origin: [128, 128, 24], angles: [10, 200, 0], nohumans: 1 }
  - { classname: team_CTF_redplayer, origin: [192, 128, 24] }
  - { classname: team_CTF_redspawn, origin: [256, 128, 24] }
  - { classname: team_CTF_redflag, origin: [320, 128, 24] }
  - { classname: team_CTF_blueflag, origin: [704, 128, 24] }
  - { classname: team_CTF_bluespawn, origin: [768, 128, 24] }
  - { classname: team_CTF_blueplayer, origin: [832, 128, 24] }

  - { classname: item_relic, origin: [64, 192, 100], spawnflags: 1, count: 7, wait: 9, random: 2 }
  - { classname: item_quad, origin: [128, 192, 24], noglobalsound: 1, team: prizes }
  - { classname: item_haste, origin: [192, 192, 24], team: prizes, wait: -1 }
  - { classname: weapon_shotgun, origin: [256, 192, 24], targetname: gift }
  - { classname: ammo_shells, origin: [320, 192, 24], targetname: later }
  - { classname: item_health, origin: [384, 192, 24], notfree: 1 }
  - { classname: item_health, origin: [448, 192, 24], notteam: 1 }
  - { classname: item_health, origin: [512, 192, 24], gametype: tournament ctf }
  - { classname: item_health, origin: [576, 192, 24], "!gametype": ctf }

  - { classname: trigger_push, target: arc, boxes: [{ box: [[32, 256, 0], [64, 288, 8]] }] }
  - { classname: target_position, targetname: arc, origin: [200, 272, 200] }
  - { classname: trigger_teleport, target: exit, boxes: [{ box: [[320, 256, 0], [352, 288, 64]] }] }
  - { classname: misc_teleporter_dest, targetname: exit, origin: [512, 128, 32], angle: 90 }
  - { classname: trigger_hurt, dmg: 11, spawnflags: 25, boxes: [{ box: [[448, 256, 0], [480, 288, 8]] }] }
  - classname: trigger_multiple
    target: pass
    wait: 3
    random: 1
    spawnflags: 2
    boxes: [{ box: [[576, 256, 0], [608, 288, 8]] }]

  - { classname: func_static, boxes: [{ box: [[32, 704, 0], [64, 736, 64]] }] }
  - classname: func_door
    angle: -1
    speed: 250
    wait: 4
    lip: 12
    dmg: 6
    spawnflags: 4
    team: gate
    boxes: [{ box: [[96, 704, 0], [128, 736, 96]] }]
  - { classname: func_door, team: gate, angle: 90, boxes: [{ box: [[128, 704, 0], [160, 736, 96]] }] }
  - { classname: func_door, health: 1, spawnflags: 1, boxes: [{ box: [[192, 704, 0], [224, 736, 96]] }] }
  - { classname: func_plat, height: 40, speed: 150, dmg: 3, boxes: [{ box: [[288, 672, 0], [352, 736, 48]] }] }
  - classname: func_button
    target: later
    angle: 90
    speed: 50
    wait: 2
    lip: 2
    boxes: [{ box: [[384, 752, 16], [416, 768, 64]] }]
  - classname: func_bobbing
    height: 20
    speed: 5
    phase: 0.25
    spawnflags: 1
    boxes: [{ box: [[480, 704, 200], [512, 736, 216]] }]
  - classname: func_train
    origin: [576, 704, 240]
    target: first
    speed: 80
    boxes: [{ box: [[576, 704, 240], [608, 736, 256]] }]
  - { classname: path_corner, targetname: first, target: second, origin: [576, 704, 240], wait: 1 }
  - { classname: path_corner, targetname: second, target: first, origin: [576, 576, 240], speed: 120 }
  - classname: func_rotating
    origin: [720, 720, 248]
    speed: 45
    spawnflags: 4
    boxes: [{ box: [[704, 704, 240], [736, 736, 256]] }]
  - classname: func_pendulum
    origin: [880, 720, 300]
    speed: 20
    phase: 0.5
    boxes: [{ box: [[872, 712, 200], [888, 728, 300]] }]

  - { classname: target_give, targetname: kit, target: gift }
  - { classname: target_relay, targetname: pass, target: effects, spawnflags: 5 }
  - { classname: target_delay, targetname: effects, target: later, wait: 2, random: 0.5 }
  - { classname: target_delay, targetname: effects, target: later, delay: 6 }
  - { classname: target_remove_powerups, targetname: effects }
  - { classname: target_kill, targetname: effects }
  - { classname: target_push, targetname: effects, angle: 180, speed: 600 }
  - { classname: target_teleporter, targetname: effects, target: exit }
  - { classname: shooter_rocket, targetname: guns, origin: [900, 400, 200], target: mark, random: 3 }
  - { classname: shooter_grenade, targetname: guns, origin: [900, 432, 200], angle: 180 }
  - { classname: shooter_plasma, targetname: guns, origin: [900, 464, 200], angle: 90 }
  - { classname: func_timer, target: guns, wait: 8, random: 1, spawnflags: 1 }
  - { classname: trigger_always, target: later }

  - { classname: info_notnull, targetname: mark, origin: [700, 400, 8] }
  - { classname: target_location, origin: [512, 400, 64] }
  - { classname: target_speaker, origin: [512, 400, 64] }
  - { classname: target_print, origin: [512, 400, 64] }
  - { classname: info_camp, origin: [512, 400, 64] }
  - { classname: info_player_intermission, origin: [512, 400, 64] }
  - { classname: misc_portal_camera, origin: [512, 400, 64] }
  - { classname: misc_portal_surface, origin: [512, 400, 64] }
  - { classname: item_botroam, origin: [512, 400, 64] }
