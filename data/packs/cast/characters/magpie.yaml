name: Magpie
description: Times the armour and the power-ups, and takes them before anybody else can.
model: penguin
colour: yellow
second_colour: white
skill: magpie
chat:
  join:
    - Ooh. Is anybody using that?
    - So many shiny things on {map}.
    - Just browsing.
  kill:
    - You dropped something, {victim}.
    - I'll look after that for you.
    - That armour had my name on it, {victim}.
    - Finders keepers.
  death:
    - My things! All my things!
    - I want that back, {killer}.
    - I had only just finished collecting.
  accident:
    - I saw something glitter down there.
    - Carrying too much.
  lead:
    - First place. Mine as well.
    - I'll have that spot, {rival}.
  win:
    - Is there a trophy? Is it shiny?
    - Mine, mine, all mine.
    - Crime pays.
  lose:
    - You can have the win, {leader}. I have everything else.
    - Nobody check my pockets.
    - Second-hand points. Who wants them?
  addressed:
    - I didn't take it.
    - It was lying there, {speaker}.
    - What will you give me for it?
