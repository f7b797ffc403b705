# How long it lasts, down from 60s.
duration: 20s
