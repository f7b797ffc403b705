# Its pickup and its ammo go with it.
enabled: no
