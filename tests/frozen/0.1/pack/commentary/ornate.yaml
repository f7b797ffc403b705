about: solo_player
when: { variable: health, measure: mean, period: 12s, at_least: 5, at_most: 40 }
and: { variable: score, measure: trend, period: 45s, at_least: 1.5, at_most: 90 }
also: { variable: position, measure: spread, period: 20s, at_least: 30, at_most: 400 }
lines:
  first: "{name} holds on with {health} health."
  second: "{name} is {lead} from {rival}."
  third: "Still {name}, on {score}."
priority: 65
not_before: 15s
pause: 7s
rest: 50s
rest_each: 2min
