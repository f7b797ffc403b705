#include "tables/schema/lab.h"

#include "base/scalar.h"

#define BW_RECORD bw_lab

#define GAP(number, elo)                                                         \
    {                                                                            \
        BW_ROW("levels." #number, levels.gaps[number], BW_FIELD_REAL),           \
            .min = 1, .max = 2000, .unit = "elo", .fallback = #elo,              \
            .doc = "How much stronger level " #number                            \
                   " is than the level below, as ladder rates them. "            \
                   "It is used to tell a person the level at which they played." \
    }

static const bw_field fields[] = {
    { BW_WHOLE(stopping.fewest_pairs, 5, 10000, NULL),
      .doc = "No verdict is given before this many pairs of matches. Fewer pairs say too little "
             "about how much matches vary." },
    { BW_REAL(stopping.typical_effect, 0.05, 10, NULL),
      .doc = "Verdicts come soonest for a change of this size, as a multiple of the usual chance "
             "difference within one pair. They are still correct for changes of any other size." },
    { BW_SHARE(stopping.precision, 0.001, 1),
      .doc = "Once a change is found, play goes on until every kill share's change is known to "
             "within this." },
    { BW_SHARE(margin.share, 0.001, 0.5),
      .doc = "A share gets the verdict same once it is known to have changed by less than this. 2% "
             "means from 20% to 22%." },
    { BW_SHARE(margin.rate, 0.001, 1),
      .doc = "Any other figure gets the verdict same once it is known to have changed by less than "
             "this share of its own size." },
    { BW_REAL(margin.rating, 1, 1000, "Elo"),
      .doc = "A rating is known well enough once its interval reaches no farther than this either "
             "way." },
    { BW_SHARE(weapons.dominant_share, 0.05, 1),
      .doc = "A weapon is dominant if it surely makes more than this share of the kills, and also "
             "passes the next test." },
    { BW_REAL(weapons.dominant_ratio, 1, 100, NULL),
      .doc = "A dominant weapon makes more than this many times the kills of the average weapon in "
             "play." },
    { BW_SHARE(weapons.dead_share, 0, 0.5),
      .doc = "A weapon that players can get is dead if it surely makes less than this share of the "
             "kills." },
    { BW_REAL(items.contest_distance, 0, 8192, "units"),
      .doc = "A pickup is contested if a living enemy is this near." },
    { BW_TIME(items.payoff_time, 0.1, 600), .doc = "Kills made this soon after a pickup, in the "
                                                   "same life, count toward the item's payoff." },
    { BW_REAL(items.dominant_payoff, 1, 100, NULL),
      .doc = "An item is dominant if those who take it surely kill more than this many times as "
             "fast as the average player." },
    { BW_SHARE(items.dead_idle, 0.5, 1),
      .doc = "An item is dead if it surely lies untaken for more than this share of the time." },
    { BW_SHARE(ladder.precision, 0.01, 1),
      .doc = "A wide gap between neighbours on the ladder need only be known to within this much "
             "of its size." },
    { BW_SHARE(sweep.precision, 0.001, 1),
      .doc = "A sweep plays on until every point is known to within this much of the chart's "
             "height, or within half the margin." },
    { BW_REAL(tune.reach, 1.1, 1000, "times"),
      .doc = "If you give no range, tune tries multiplying and dividing the setting by up to this. "
             "It widens the range by the same factor for as long as that helps." },
    { BW_TIME(tune.round_time, 0.01, 3600), .fallback = "2min",
      .doc = "With no --budget or --matches, tune plays rounds of this much real time until it has "
             "an answer." },
    { BW_SHARE(tune.search_share, 0.1, 0.9),
      .doc = "The most of a round or budget that searching may take. The rest is kept for "
             "confirming." },
    { BW_SHARE(tune.within_share, 0.001, 0.5),
      .doc = "How near a share must come to its goal. 2% allows 18% to 22% for a goal of 20%." },
    { BW_REAL(tune.within_rating, 1, 1000, "Elo"),
      .doc = "How near a rating must come to its goal." },
    { BW_SHARE(tune.within_rate, 0.001, 1),
      .doc = "How near any other figure must come to its goal, as a part of that goal." },
    { BW_WHOLE(tune.batch_size, 2, 1000, NULL), .fallback = "4",
      .doc = "How many matches tune plays with one value before it chooses again. It rounds this "
             "up to fit the maps, and may play more to keep every core busy." },
    { BW_WHOLE(tune.first_steps, 1, 12, NULL), .fallback = "4",
      .doc =
          "The search begins by trying values that split the range into this many equal steps." },
    { BW_WHOLE(tune.confirm_batches, 1, 1000, NULL), .fallback = "4",
      .doc = "While tune confirms a value, it checks after this many batches whether the value is "
             "clearly failing." },
    { BW_REAL(tune.search.accept_errors, 0, 10, "standard errors"), .fallback = "2.5",
      .doc = "A value goes on to be confirmed once it would meet the goal even if its estimate "
             "were wrong by this much." },
    { BW_REAL(tune.search.explore_errors, 0, 10, "standard errors"), .fallback = "1.5",
      .doc = "The search also tries the value that would be best if estimates were wrong by this "
             "much. Higher explores more." },
    { BW_REAL(tune.search.give_up_errors, 0, 10, "standard errors"), .fallback = "3",
      .doc = "The goal is out of reach once every value would miss it even if its estimate were "
             "wrong by this much. Keep it high, because no later check catches that mistake." },
    { BW_REAL(tune.search.pooled_samples, 1, 1000, NULL), .fallback = "6",
      .doc = "A few matches can agree by chance. So when tune judges how much a value's matches "
             "vary, the variation of all values together counts as this many more matches." },
    GAP(1, 900),
    GAP(2, 310),
    GAP(3, 220),
    GAP(4, 220),
    GAP(5, 120),
    GAP(6, 130),
    GAP(7, 130),
    GAP(8, 130),
    GAP(9, 130),
    { BW_SHARE(levels.evidence, 0.01, 1), .fallback = "80%",
      .doc = "How much each kill counts as evidence of a level. Kills come in runs, so each says "
             "less than a toss of a coin would." },
    { BW_WHOLE(merge.replays, 0, 100000, NULL),
      .doc = "Shards hold only counts, so merge plays this many of the matches again to draw a "
             "report's maps." },
};

const bw_schema bw_lab_schema = { fields, BW_COUNT(fields), sizeof(bw_lab) };
