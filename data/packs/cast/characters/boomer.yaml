name: Boomer
description: Loves rockets, and rides them wherever it goes.
model: smarine/orange
colour: red
second_colour: yellow
skill: boomer
talkative: 150%
chat:
  join:
    - WHERE ARE THE ROCKETS?
    - Nice ceilings you have on {map}. I'll be visiting them.
    - Hello! Sorry, I can't hear very well.
  kill:
    - Near enough!
    - Look, {victim} can fly too!
    - I was aiming at the floor, honestly.
    - Bits of {victim} everywhere!
  death:
    - Call that a bang, {killer}?
    - Shot down in mid-flight!
    - Ow. Again! Again!
  accident:
    - Worth it.
    - Slightly too much rocket.
    - I meant to go UP.
  lead:
    - Top of the world, {rival}!
    - The only way is up!
  win:
    - Loudest wins!
    - Did we win? My ears are ringing.
    - Same again, but bigger!
  lose:
    - I still had the most fun.
    - Well flown, {leader}!
    - Somebody hid the rockets.
  addressed:
    - WHAT?
    - SAY THAT AGAIN, {speaker}?
    - Can't stop, {speaker}, I'm airborne!
