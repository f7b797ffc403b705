# The lowest tier of armour, for maps that place it.
classname: item_armor_jacket
kind: armour
absorbs: 50%
amount: 50
limit: 100
respawn: 25s
