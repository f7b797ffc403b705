classname: ammo_balls
kind: ammo
weapon: ball
amount: 6
respawn: 33s
