classname: holdable_bubble
kind: holdable
effect: shield
duration: 8s
breach: 3s
respawn: 70s
