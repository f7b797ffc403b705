damage: 31
