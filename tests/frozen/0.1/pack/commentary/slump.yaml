enabled: no
