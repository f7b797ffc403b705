# The portal takes its places.
enabled: no
