# Fewer, weaker and slower nails, closer together.
damage: 12
pellets: 10
spread: 2.8
speed: 1000
speed_spread: 0
