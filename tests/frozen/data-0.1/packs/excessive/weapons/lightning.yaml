# A beam of twice the reach, which weakens along its second half.
damage: 18
range: 1536
falloff:
  start: 768
  end: 1536
  keeps: 25%

# In hand from the start, and never out of ammo.
starting: yes
ammo_per_shot: 0
