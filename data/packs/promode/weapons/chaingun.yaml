# ProMode has only Quake III's weapons.
enabled: no
