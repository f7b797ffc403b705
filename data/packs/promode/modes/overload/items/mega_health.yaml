# In team modes it keeps a plain clock.
wears_off: no
respawn: 35s
