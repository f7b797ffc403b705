# It pushes harder, most of all its owner.
knockback: 110%
self_knockback: 130%
max_ammo: 150
