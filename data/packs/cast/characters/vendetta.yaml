name: Vendetta
description: Remembers who killed it last, and goes after them.
model: kyonshi/beh
colour: red
second_colour: red
skill: vendetta
chat:
  join:
    - I have a list. It is empty, for now.
    - Be nice to me.
    - I have not forgotten what happened on {map}.
  kill:
    - Now we are even, {victim}. Nearly.
    - You know what you did.
    - Crossed off.
    - That one was the interest, {victim}.
  death:
    - You are on the list, {killer}.
    - How do you spell {killer}?
    - Enjoy that {weapon} while you can.
    - I will remember this.
  accident:
    - The floor is on the list.
    - Somebody will pay for that.
  lead:
    - How does it look from down there, {rival}?
    - Accounts are being settled.
  win:
    - All debts paid.
    - I forgive none of you.
    - The list is empty. Until the next map.
  lose:
    - This is not over, {leader}.
    - I have written it all down.
    - Sleep lightly, {leader}.
  addressed:
    - You used my name, {speaker}. Bold.
    - Yes? Do you want to be on the list?
    - I heard that.
