# Two spawn points face each other. In capture the flag they are side by side instead, and whoever
# holds forward passes both flags, again and again.
boxes:
  - room: [[0, -64, 0], [1000, 64, 200]]
entities:
  - { classname: info_player_deathmatch, origin: [100, 0, 24], angle: 0, "!gametype": ctf }
  - { classname: info_player_deathmatch, origin: [500, 0, 24], angle: 180, "!gametype": ctf }
  - { classname: info_player_deathmatch, origin: [100, -30, 24], angle: 0, gametype: ctf }
  - { classname: info_player_deathmatch, origin: [100, 30, 24], angle: 0, gametype: ctf }
  - { classname: team_CTF_redflag, origin: [500, 0, 24] }
  - { classname: team_CTF_blueflag, origin: [700, 0, 24] }
  - { classname: misc_teleporter_dest, targetname: start, origin: [300, 0, 32], angle: 0 }
  - { classname: trigger_teleport, target: start, boxes: [{ box: [[900, -64, 0], [1000, 64, 200]] }] }
