classname: item_relic
kind: holdable
effect: blast
blast:
  damage: 310
  radius: 600
  delay: 300ms
  wave_damage: 15
  wave_radius: 1100
  wave_speed: 350
  growth: 1.5s
  fuse: 4s
respawn: 1.5min
value: 0.7
