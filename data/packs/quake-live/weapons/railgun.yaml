# One hit does not kill a player with normal health.
damage: 80
knockback: 85%
max_ammo: 25
