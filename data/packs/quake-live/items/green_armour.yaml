# A small armour, for maps that place one.
classname: item_armor_jacket
kind: armour
amount: 25
respawn: 25s
