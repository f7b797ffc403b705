# How bots survey a map.
spacing: 32
