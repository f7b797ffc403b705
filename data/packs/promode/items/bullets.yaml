# It comes back sooner, but holds less.
respawn: 30s
amount: 25
