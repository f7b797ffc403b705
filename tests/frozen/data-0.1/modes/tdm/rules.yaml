# What team deathmatch changes. A folder under modes is laid out like a pack, and holds in that mode.

pickups:
  # Whether a weapon always adds all the ammo it comes with, instead of topping up to that.
  full_ammo: yes
  # Whether a dying player drops powerups.
  drop_powerups: no
