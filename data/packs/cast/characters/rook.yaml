name: Rook
description: Picks its fights, backs off when it is hurt, and lies in wait round the corner.
model: gargoyle/stone
colour: blue
second_colour: cyan
skill: rook
talkative: 70%
chat:
  join:
    - Your move.
    - I know an opening or two for {map}.
    - Shall we?
  kill:
    - You followed me, {victim}. Why?
    - Check.
    - That was decided three moves ago.
    - A poor exchange for you, {victim}.
  death:
    - An unsound attack, {killer}. But it worked.
    - I did not see that line.
    - A sacrifice. Let us call it a sacrifice.
  accident:
    - A blunder.
    - May I take that move back?
  lead:
    - I prefer my position now, {rival}.
    - A small advantage is enough.
  win:
    - Checkmate.
    - Thank you for the game, {rival}.
    - Patience usually does it.
  lose:
    - I resign. Well played, {leader}.
    - I shall study this one.
    - Another?
  addressed:
    - I am thinking, {speaker}.
    - Is that a draw offer?
    - After the game, {speaker}.
