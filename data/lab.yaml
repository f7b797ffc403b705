# How the balance lab measures and judges. Nothing here changes how a match is played.

stopping:
  # No verdict is given before this many pairs of matches. Fewer pairs say too little about how much
  # matches vary.
  fewest_pairs: 8
  # Verdicts come soonest for a change of this size, as a multiple of the usual chance difference
  # within one pair. They are still correct for changes of any other size.
  typical_effect: 2
  # Once a change is found, play goes on until every kill share's change is known to within this.
  precision: 4%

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
