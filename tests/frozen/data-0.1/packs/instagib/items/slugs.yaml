# Everyone has a railgun that needs no ammo.
enabled: no
