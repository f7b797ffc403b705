name: Bruiser
description: Runs straight at you with a shotgun, and never backs off.
model: sarge/classic
colour: green
second_colour: yellow
skill: bruiser
chat:
  join:
    - Right. Who's first?
    - Which way is the fight?
    - Not enough room to hide on {map}. Good.
  kill:
    - Next!
    - Should have run, {victim}.
    - Close enough for you?
    - Good scrap, {victim}.
  death:
    - Stay there, {killer}. I'm coming back.
    - Only a scratch.
    - Put the {weapon} down and try that again.
  accident:
    - Didn't brake.
    - The map started it.
  lead:
    - Out of the way, {rival}.
    - Front of the queue!
  win:
    - Who needs a plan?
    - Drinks are on {rival}.
    - That's the warm-up done.
  lose:
    - Good hit, {leader}. Again?
    - You all kept running away.
    - I was winning on bruises.
  addressed:
    - Come here and say that, {speaker}.
    - Busy. Fighting.
    - You called?
