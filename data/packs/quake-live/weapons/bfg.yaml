# Slower, with a smaller blast.
reload: 300ms
speed: 1800
splash_radius: 80
