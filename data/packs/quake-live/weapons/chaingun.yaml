# Slower, with heavier bullets.
damage: 8
reload: 50ms
