# Two rings of 8 pellets, nearly the same in every shot.
damage: 6
pellets: 16
spread: 4.78
spread_shape: rings
pattern:
  rings: 2
  inner: 35%
  jitter: 13%
knockback: 135%
max_ammo: 100
