# Whoever holds forward goes up stairs, down a ramp, over a jump pad, up a lift and back by
# teleporter.
boxes:
  - room: [[0, -96, 0], [2400, 96, 640]]
  - { stairs: [[200, -96, 0], [392, 96, 96]], rises: east }
  - { ramp: [[392, -96, 0], [640, 96, 96]], rises: west }
  - box: [[1100, -96, 0], [1300, 96, 160]]
  - box: [[1900, -96, 0], [2400, 96, 256]]
entities:
  - { classname: info_player_deathmatch, origin: [64, 0, 24], angle: 0 }
  - { classname: target_position, targetname: arc, origin: [1150, 0, 280] }
  - { classname: trigger_push, target: arc, boxes: [{ box: [[860, -96, 0], [940, 96, 64]] }] }
  - { classname: func_plat, height: 248, boxes: [{ box: [[1740, -96, 240], [1900, 96, 256]] }] }
  - { classname: misc_teleporter_dest, targetname: start, origin: [64, 0, 32], angle: 0 }
  - classname: trigger_teleport
    target: start
    boxes: [{ box: [[2300, -96, 256], [2400, 96, 400]] }]
