# Faster, with a weaker blast that throws its owner further than others.
speed: 1000
splash_damage: 84
knockback: 90%
self_knockback: 110%
max_ammo: 25
