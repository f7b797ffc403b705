kind: projectile
damage: 70
reload: 1.5s
speed: 500
starting: yes
starting_ammo: 5
guidance: seeker
steering:
  turn_rate: 400
  cone: 35
  range: 1500
seeking:
  least_space: 100
  most_space: 800
  growth: 450
  relief: 150
  interval: 150ms
aim_lag: 80%
seed_weight: 9s
hit_rate:
  up: { close: 27%, mid: 25%, far: 23%, distant: 21% }
  level: { close: 35%, mid: 33%, far: 31%, distant: 29% }
  down: { close: 43%, mid: 41%, far: 39%, distant: 37% }
fire_rate:
  up: { close: 51%, mid: 49%, far: 47%, distant: 45% }
  level: { close: 59%, mid: 57%, far: 55%, distant: 53% }
  down: { close: 67%, mid: 65%, far: 63%, distant: 61% }
