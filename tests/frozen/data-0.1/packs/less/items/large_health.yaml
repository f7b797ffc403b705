# Health that it gives, down from 50.
amount: 25
