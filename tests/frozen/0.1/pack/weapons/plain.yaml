# Only what is required, so that every default is frozen too.
kind: instant
damage: 30
reload: 0.5
