# How the balance lab measures and judges. Nothing here changes how a match is played.

stopping:
  # No verdict is given before this many pairs of matches. Fewer pairs say too little about how much
  # matches vary.
  fewest_pairs: 6
  # Verdicts come soonest for a change of this size, as a multiple of the usual chance difference
  # within one pair. They are still correct for changes of any other size.
  typical_effect: 2
  # Once a change is found, play goes on until every kill share's change is known to within this.
  precision: 4%
  # A large change may be known less closely: to within this much of its size.
  relative_precision: 50%

margin:
  # A share gets the verdict same once it is known to have changed by less than this. 2% means from
  # 20% to 22%.
  share: 2%
  # Any other figure gets the verdict same once it is known to have changed by less than this share
  # of its own size.
  rate: 10%
  # A rating is known well enough once its interval reaches no farther than this either way.
  rating: 30

weapons:
  # A weapon is dominant if it surely makes more than this share of the kills, and also passes the
  # next test.
  dominant_share: 40%
  # A dominant weapon makes more than this many times the kills of the average weapon in play.
  dominant_ratio: 1.5
  # A weapon that players can get is dead if it surely makes less than this share of the kills.
  dead_share: 2%

items:
  # A pickup is contested if a living enemy is this near.
  contest_distance: 400
  # Kills made this soon after a pickup, in the same life, count toward the item's payoff.
  payoff_time: 15s
  # An item is dominant if those who take it surely kill more than this many times as fast as the
  # average player.
  dominant_payoff: 2
  # An item is dead if it surely lies untaken for more than this share of the time.
  dead_idle: 95%

ladder:
  # A wide gap between neighbours on the ladder need only be known to within this much of its size.
  precision: 20%

sweep:
  # A sweep plays on until every point is known to within this much of the chart's height, or within
  # half the margin.
  precision: 8%

tune:
  # If you give no range, tune tries multiplying and dividing the setting by up to this. It widens
  # the range by the same factor for as long as that helps.
  reach: 4
  # With no --budget or --matches, tune plays rounds of this much real time until it has an answer.
  round_time: 2min
  # The most of a round or budget that searching may take. The rest is kept for confirming.
  search_share: 60%
  # How near a share must come to its goal. 2% allows 18% to 22% for a goal of 20%.
  within_share: 2%
  # How near a rating must come to its goal.
  within_rating: 25
  # How near any other figure must come to its goal, as a part of that goal.
  within_rate: 5%
  # How many matches tune plays with one value before it chooses again. It rounds this up to fit the
  # maps, and may play more to keep every core busy.
  batch_size: 4
  # The search begins by trying values that split the range into this many equal steps.
  first_steps: 4
  # While tune confirms a value, it checks after this many batches whether the value is clearly
  # failing.
  confirm_batches: 4
  search:
    # A value goes on to be confirmed once it would meet the goal even if its estimate were wrong by
    # this much.
    accept_errors: 2.5
    # The search also tries the value that would be best if estimates were wrong by this much.
    # Higher explores more.
    explore_errors: 1.5
    # The goal is out of reach once every value would miss it even if its estimate were wrong by
    # this much. Keep it high, because no later check catches that mistake.
    give_up_errors: 3
    # A few matches can agree by chance. So when tune judges how much a value's matches vary, the
    # variation of all values together counts as this many more matches.
    pooled_samples: 6

# For telling whether a map disagrees with the whole.
maps:
  # With several maps, a comparison plays at least this many pairs on each.
  fewest_pairs: 3
  # A map that seems to disagree with the others gets more pairs until that is certain, up to this
  # many.
  most_pairs: 12
  # A map disagrees with the whole if one of its weapons makes this much more of the kills than any
  # weapon does on the whole.
  gap: 10%
  # It also disagrees if a change is less than this share as large there as on the whole, or the
  # other way round.
  likeness: 33%

# For asking whether an answer holds for other players.
other_players:
  # How many matches are played with each other kind of player, for each side of a comparison. It is
  # rounded up to two on each map.
  matches: 12
  # The level of the weak bots.
  weak: 1
  # The level of the strong bots.
  strong: 5
  # Bots that like missiles value them this many times higher, and bots that dislike them this many
  # times lower.
  taste: 1.5
  # Bots leave a weapon alone if it makes less than this share of the kills. Some are then made to
  # use it.
  neglected: 5%
  # The share of the bots that is made to use such a weapon.
  devotees: 25%

# For checking goals, in tune and in check --goals.
goals:
  # Goals are checked in at least this many matches.
  matches: 40
  # A check plays at least this many matches between one look at its figures and the next.
  batch: 10
  # A goal for one map is checked in at least this many matches there.
  map_matches: 8
  # A figure that is too near its limit to call is played until it is known to within this share of
  # tune's within_share, within_rating or within_rate.
  precision: 25%
  # A check ends after this many matches, however little is known.
  most_matches: 2000

# For tune's search among several settings, or for limits.
balance:
  # With no setting named, tune may change these for a weapon that misses a goal. They make it
  # stronger as they rise.
  weapon_raises: [damage, splash_damage, splash_radius, speed]
  # Likewise, but these make it stronger as they fall.
  weapon_lowers: [reload, spread]
  # Likewise for an item.
  item_settings: [amount, respawn]
  # Likewise for a preset.
  skill_settings: [perception.reaction_time, aim.delay, view.slip]
  # Likewise, in full, for a figure of the whole match.
  match_settings: [rules.spawning.health, rules.spawning.delay]
  # How many matches the search plays before it chooses again.
  round_matches: 40
  # The share of those that is played with the best values so far. The rest try values round them.
  centre_share: 25%
  # At first, one round may change a setting by up to this much.
  first_step: 35%
  # The steps shrink to this as the goals come near.
  least_step: 10%
  # How much of a step is left each time that it shrinks.
  shrink: 60%
  # Neighbouring round values differ by at most this much.
  roundness: 4%
  # Changing one more setting counts as much as changing another by this much more.
  entry_cost: 10%
  # Missing a goal by 1% of its size counts as much as changing a setting by this many percent.
  miss_cost: 40
  # Before any match, the search expects a 1% change to a weapon, item or preset to move its own
  # figures by about this many percent.
  own_effect: 2
  # The same, for the figures of others.
  other_effect: 0.7
  # An effect on the figures of others is ignored unless it is at least this clear.
  evidence: 1.5
  # The search aims this far inside each limit, so that the check and other seeds agree.
  safety: 2.5
  # A round makes progress if it brings the goals this much nearer than they have been.
  progress: 10%
  # After this many rounds in a row without progress, the search gives the nearest values that it
  # has found.
  patience: 4
  # It does the same after this many rounds in all.
  most_rounds: 40

# For setting people's matches beside the bots' prediction.
playtest:
  # The bots play at least this many matches for their prediction, and each of people's matches at
  # least twice.
  matches: 60
  # Few matches say little about how much matches vary. So how the bots' matches vary counts as this
  # many more of people's.
  trust: 6
  # The level of the bot that stands in for a person whose own level is not known.
  level: 3

# For telling a person the level at which they played.
levels:
  # How much stronger each level is than the one below, in Elo points, as ladder rates them.
  1: 900
  2: 310
  3: 220
  4: 220
  5: 120
  # How much each kill counts as evidence of a level. Kills come in runs, so each says less than a
  # toss of a coin would.
  evidence: 80%

merge:
  # Shards hold only counts, so merge plays this many of the matches again to draw a report's
  # maps.
  replays: 32
