# Armour that it gives, down from 100.
amount: 50
