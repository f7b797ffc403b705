# What elimination changes. The times of its rounds are under rounds in the main rules.yaml.

spawning:
  # Health at the start of a life.
  health: 200
  # Armour at the start of a life.
  armour: 150
  # There are no items, and players have the starting weapons.
  loadout: starting

# A player's own shots and falls do no harm, though the push stays.
damage:
  self:
    health: 0%
    armour: 0%
  fall:
    health: 0%
    armour: 0%

rounds:
  # A team must lead by this many rounds to win the match.
  winning_lead: 2
  # Whether the teams swap spawn points after each round.
  swap_sides: yes
