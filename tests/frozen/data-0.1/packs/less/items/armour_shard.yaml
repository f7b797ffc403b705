# Armour that it gives, down from 5.
amount: 3
