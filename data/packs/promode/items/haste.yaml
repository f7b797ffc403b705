# Uncertain: it may be 90s.
respawn: 60s
