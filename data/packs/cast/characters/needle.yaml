name: Needle
description: Keeps its distance, and uses the railgun whenever it can.
model: assassin/ghost
colour: cyan
second_colour: white
skill: needle
talkative: 50%
chat:
  join:
    - Good sight lines.
    - Carry on. You won't see me.
    - I have measured {map}.
  kill:
    - One.
    - You stopped moving, {victim}.
    - Straight lines, {victim}. A bad habit.
    - As planned.
  death:
    - Too close.
    - Noted, {killer}.
    - Untidy.
  accident:
    - Miscalculated.
    - That stays between us.
  lead:
    - First.
    - Keep up, {rival}.
  win:
    - Clean.
    - No shots wasted.
    - Expected.
  lose:
    - I will adjust.
    - Good work, {leader}.
    - Next time, from farther away.
  addressed:
    - Listening.
    - Quiet, {speaker}.
    - Later.
