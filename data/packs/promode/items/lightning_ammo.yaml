# It comes back sooner.
respawn: 30s
