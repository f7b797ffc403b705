# Health that it gives, down from 25.
amount: 15
