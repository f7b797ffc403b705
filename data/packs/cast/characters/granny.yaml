name: Granny
description: Finds a good corner, settles in, and waits for you to walk past.
model: major/leth
colour: magenta
second_colour: white
skill: granny
chat:
  join:
    - Don't get up, dears. I'll find a seat.
    - I remember when {map} was all fields.
    - Somebody save me a corner.
  kill:
    - You should have knocked, {victim}.
    - That's for running in the corridors.
    - I did hear you coming, dear.
    - Wipe your feet next time, {victim}.
  death:
    - No respect for your elders, {killer}.
    - I had only just got comfortable.
    - Mind where you point that {weapon}!
  accident:
    - These are not my glasses.
    - Who left that there?
  lead:
    - Slow and steady, {rival}.
    - And I haven't even put my knitting down.
  win:
    - Lovely. Who wants tea?
    - You all tried very hard.
    - There. Now go and play outside.
  lose:
    - Well done, {leader}. You have grown.
    - I let you win. Grannies do.
    - It was past my bedtime.
  addressed:
    - Speak up, {speaker}.
    - Yes, dear?
    - In a minute, {speaker}. I'm counting stitches.
