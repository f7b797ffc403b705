# The top tier of armour.
absorbs: 75%
amount: 150
