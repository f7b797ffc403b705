classname: item_boots
kind: powerup
powerup: haste
duration: 20s
respawn: 100
