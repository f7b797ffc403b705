# As in the game, double domination has no runes.
enabled: no
