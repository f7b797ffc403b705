# What team deathmatch changes. A folder under modes has the layout of a pack, and applies only in
# that mode.

pickups:
  # Whether a weapon always adds all the ammo it comes with, instead of topping up to that.
  full_ammo: yes
  # Whether a dying player drops powerups.
  drop_powerups: no
