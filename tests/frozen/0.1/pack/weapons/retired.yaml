enabled: no
kind: melee
damage: 1
reload: 1s
