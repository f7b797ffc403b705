# Runes lie wherever a map has places for them. A player holds one until death.
enabled: yes
