# When bots speak, and what any of them tells its team. A character's own lines are in its file.
# On a server, "bw_chat 0" silences them all.

# After a remark, a character makes no other for this long. It still answers people, and speaks at
# the end of a match.
own_rest: 45s
# After any character's remark, the others make none for this long, with the same exceptions.
shared_rest: 10s
# A character stays silent rather than say a line again within this time. Its lines take turns.
repeat_after: 30min
# A living bot starts to type only once it has seen no enemy for this long. It stops if it sees one.
calm_for: 1.5s
# A bot drops a remark if it has found no safe moment within this time.
stale_after: 12s
# Letters a second. A bot stands still while it types, or waits to respawn.
typing_speed: 14

# The chance that a character speaks on each occasion. Its "talkative" multiplies these.
chance:
  # When it joins.
  join: 100%
  # After a kill.
  kill: 10%
  # When somebody kills it.
  death: 8%
  # When it dies by its own hand, or by the map.
  accident: 35%
  # When it takes the lead.
  lead: 35%
  # When it wins a match.
  win: 90%
  # At the end of any other match.
  lose: 35%
  # When a person uses its name.
  addressed: 100%

# News that every bot gives its team, if there is a person on it. The game adds where the bot is.
team:
  # A team's bots give the same kind of news at most once in this time.
  rest: 20s
  # A flag carrier calls for help when it has less than this share of normal health.
  hurt_below: 40%
  # When it takes a flag.
  has_flag:
    - I have the flag. Cover me.
    - Got the flag, on my way.
    - Flag taken. Clear me a path.
  # When it carries a flag and is hurt.
  carrier_hurt:
    - I have the flag and {health} health. Help!
    - Carrying the flag on {health} health. Come and meet me.
  # When it sees an enemy with a flag.
  enemy_carrier:
    - Their carrier is here.
    - I can see {enemy} with the flag.
    - Flag carrier near me. It is {enemy}.
  # When it takes a power-up.
  has_powerup:
    - I have the {powerup}.
    - The {powerup} is ours.
  # When it sees an enemy with a power-up.
  enemy_powerup:
    - Careful, {enemy} has the {powerup}.
    - Enemy {powerup} near me.
