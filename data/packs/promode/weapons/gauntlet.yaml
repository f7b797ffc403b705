# It pushes less.
knockback: 50%
