# How long it lasts, down from 30s.
duration: 8s
