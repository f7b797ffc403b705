# Instagib: everyone has a railgun, and one hit kills. The pack's other files take the remaining
# guns and all the pickups out of the game.

# More than anyone can survive.
damage: 1000

# In hand from the start, and never out of ammo.
starting: yes
ammo_per_shot: 0

# Everyone has one already.
drops: no
