survey:
  spacing: 28.8
  leap_reach: 403
  leap_gap: 57.6
  deepest_drop: 1840
  drop_pace: 67.5%
  hazard_reach: 230
  shooting_range: 360
  landmark_gap: 3.6s
  blast_speed: 396
  blast_saving: 3.6s
  cluster_gap: 144
cost:
  wall: 22.5%
  brink: 135%
  underwater: 45%
  jump: 360ms
  drop: 135ms
  damage: 135ms
  mover: 450ms
  scrape: 270%
travel:
  stuck_time: 540ms
  stuck_distance: 36
  sidestep_time: 270ms
  tries: 3
  shun_cost: 7.2s
  shun_time: 40.5s
  line_up_time: 1.35s
  wait_time: 3.6s
  button_time: 1.8s
  careful_time: 1.8s
  hop_margin: 144
