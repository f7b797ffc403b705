# Spelt as loosely as people do.
Kind: Instant
damage: "45 points"
reload: 1,25 s
range: 2000 units
pellets: 3
spread: 2.5°
Spread Shape: square
pierce: 4
falloff: { start: 150, end: 900, keeps: 35 % }
knockback: 2x
ammo-per-shot: 2   ; a remark
starting: on
starting_ammo: 60
drops: n
hit_rate: { level: { close: auto } }
