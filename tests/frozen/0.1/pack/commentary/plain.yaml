when: { variable: kills, at_least: 3 }
lines: { first: "{name} has {kills}." }
