# What people can tell the bots on their team, in team chat. Read when a map loads.
# A pack may replace any list or reply, in a file of its own at server/orders.yaml.
#
# A message is an order when it is one of these phrases and nothing else, apart from the names of
# bots, the ignored words, capitals and punctuation. With no name it is for all of the team's bots.
# The reply is what a bot answers; leave it out for silence. {health} in it stands for the
# bot's health. Every sentence of the game's Team Orders menu is among the phrases.

attack:
  phrases: [attack, attack base, offence, offense, get flag, get their flag, get enemy flag,
            capture, capture flag]
  reply: Attacking.

defend:
  phrases: [defend, defend base, defend flag, defence, defense, guard base, guard flag]
  reply: Defending.

follow:
  phrases: [follow, follow me, cover me, escort me, come with me]
  reply: Right behind you.

camp:
  phrases: [camp, camp here, stay here, guard here]
  reply: Holding this spot.

point_a:
  phrases: [dominate point a, take point a, hold point a, point a]
  reply: I will hold point A.

point_b:
  phrases: [dominate point b, take point b, hold point b, point b]
  reply: I will hold point B.

free:
  phrases: [free, roam, dismissed, stop following, stop following me, i stop being leader]
  reply: On my own again.

# These two are only answered. Bots obey every person on their team, leader or not.
report:
  phrases: [report, status]
  reply: My health is {health}.

lead:
  phrases: [i am leader]
  reply: Lead on.

ignored: [all, and, bots, everybody, everyone, go, now, ok, our, please, team, the, you, are]
