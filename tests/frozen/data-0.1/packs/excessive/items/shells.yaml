# Its weapon needs no ammo.
enabled: no
