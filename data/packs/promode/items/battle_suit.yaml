# Uncertain: it may be 180s.
respawn: 120s
