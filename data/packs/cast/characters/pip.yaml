name: Pip
description: A beginner who strolls about, is easily hurt, and likes the plasma gun.
model: merman
colour: green
second_colour: cyan
skill: pip
talkative: 200%
chat:
  join:
    - Hello everybody! Which key is jump?
    - Wow, {map} is pretty.
    - Go easy, it's my first day.
  kill:
    - Did I do that?
    - Sorry, {victim}!
    - I got one! Did anybody see?
    - Are you all right, {victim}?
  death:
    - Good shot, {killer}!
    - Where do you get a {weapon}?
    - I was looking at the sky.
    - How did you do that, {killer}?
  accident:
    - So that's what that does.
    - Oops.
    - I won't go that way again.
  lead:
    - Is the scoreboard upside down?
    - Somebody take a picture!
  win:
    - I won? I WON!
    - Thanks for going easy, everybody.
    - Wait till Granny hears about this.
  lose:
    - That was fun! Well done, {leader}.
    - I did better than last time.
    - One more?
  addressed:
    - Hello, {speaker}!
    - Me? What did I do?
    - Hang on, I can't walk and type.
