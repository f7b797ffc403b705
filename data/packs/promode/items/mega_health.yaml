# It comes back 20 seconds after its taker is down to normal health.
wears_off: yes
respawn: 20s
