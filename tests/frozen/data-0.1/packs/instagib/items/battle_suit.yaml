# No help against a hit that always kills.
enabled: no
