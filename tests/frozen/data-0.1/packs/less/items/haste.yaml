# How long it lasts, down from 30s.
duration: 12s
