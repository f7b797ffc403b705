# The middle tier of armour.
absorbs: 66%
amount: 100
limit: 150
