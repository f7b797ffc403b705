# One hit kills already.
enabled: no
