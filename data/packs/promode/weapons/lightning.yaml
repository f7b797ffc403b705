# Uncertain: it may be 155%.
knockback: 130%
