damage: 32
reload: 2s
