# It pushes a little harder.
knockback: 110%
max_ammo: 25
