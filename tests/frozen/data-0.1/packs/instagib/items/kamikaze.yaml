# Only aim and footwork count.
enabled: no
