stopping:
  fewest_pairs: 9
  typical_effect: 0.9
  precision: 2.7%
margin:
  share: 1.8%
  rate: 9%
  rating: 27
weapons:
  dominant_share: 36%
  dominant_ratio: 1.35
  dead_share: 1.8%
items:
  contest_distance: 360
  payoff_time: 13.5s
  dominant_payoff: 1.8
  dead_idle: 85.5%
ladder:
  precision: 18%
sweep:
  precision: 7.2%
tune:
  reach: 3.6
  search_share: 54%
  within_share: 1.8%
  within_rating: 22.5
  within_rate: 4.5%
merge:
  replays: 33
