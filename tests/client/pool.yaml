# Water up to the knees of the living, and over the eyes of the dead.
boxes:
  - room: [[0, -256, 0], [1024, 256, 200]]
  - { box: [[0, -256, 0], [1024, 256, 22]], made_of: water }
entities:
  - { classname: info_player_deathmatch, origin: [64, 0, 24], angle: 0 }
