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
    { BW_SHARE(stopping.relative_precision, 0, 1), .fallback = "33%",
      .doc = "A large change may be known less closely: to within this much of its size." },
    { BW_WHOLE(maps.fewest_pairs, 2, 10000, NULL), .fallback = "3",
      .doc = "With several maps, a comparison plays at least this many pairs on each." },
    { BW_WHOLE(maps.most_pairs, 2, 10000, NULL), .fallback = "12",
      .doc = "A map that seems to disagree with the others gets more pairs until that is certain, "
             "up to this many." },
    { BW_SHARE(maps.gap, 0.01, 1), .fallback = "10%",
      .doc = "A map disagrees with the whole if one of its weapons makes this much more of the "
             "kills than any weapon does on the whole." },
    { BW_SHARE(maps.likeness, 0, 1), .fallback = "33%",
      .doc = "It also disagrees if a change is less than this share as large there as on the "
             "whole, or the other way round." },
    { BW_WHOLE(other_players.matches, 4, 10000, NULL), .fallback = "12",
      .doc = "How many matches are played with each other kind of player, for each side of a "
             "comparison. It is rounded up to two on each map." },
    { BW_REAL(other_players.weak, 0.1, BW_TOP_LEVEL, NULL), .fallback = "1",
      .doc = "The level of the weak bots." },
    { BW_REAL(other_players.strong, 0.1, BW_TOP_LEVEL, NULL), .fallback = "5",
      .doc = "The level of the strong bots." },
    { BW_REAL(other_players.taste, 1, 10, "times"), .fallback = "1.5",
      .doc = "Bots that like missiles value them this many times higher, and bots that dislike "
             "them this many times lower." },
    { BW_SHARE(other_players.neglected, 0, 1), .fallback = "5%",
      .doc = "Bots leave a weapon alone if it makes less than this share of the kills. Some are "
             "then made to use it." },
    { BW_SHARE(other_players.devotees, 0.01, 0.5), .fallback = "25%",
      .doc = "The share of the bots that is made to use such a weapon." },
    { BW_WHOLE(goals.matches, 4, 100000, NULL), .fallback = "40",
      .doc = "Goals are checked in at least this many matches." },
    { BW_WHOLE(goals.batch, 2, 1000, NULL), .fallback = "10",
      .doc = "A check plays at least this many matches between one look at its figures and the "
             "next." },
    { BW_WHOLE(goals.map_matches, 2, 100000, NULL), .fallback = "8",
      .doc = "A goal for one map is checked in at least this many matches there." },
    { BW_SHARE(goals.precision, 0.01, 1), .fallback = "25%",
      .doc = "A figure that is too near its limit to call is played until it is known to within "
             "this share of tune's within_share, within_rating or within_rate." },
    { BW_WHOLE(goals.most_matches, 4, 1000000, NULL), .fallback = "2000",
      .doc = "A check ends after this many matches, however little is known." },
    { BW_TEXT(balance.weapon_raises), .form = BW_TEXT_NAMES,
      .fallback = "damage, splash_damage, splash_radius, speed",
      .doc = "With no setting named, tune may change these for a weapon that misses a goal. They "
             "make it stronger as they rise." },
    { BW_TEXT(balance.weapon_lowers), .form = BW_TEXT_NAMES, .fallback = "reload, spread",
      .doc = "Likewise, but these make it stronger as they fall." },
    { BW_TEXT(balance.item_settings), .form = BW_TEXT_NAMES, .fallback = "amount, respawn",
      .doc = "Likewise for an item." },
    { BW_TEXT(balance.skill_settings), .form = BW_TEXT_NAMES,
      .fallback = "perception.reaction_time, aim.delay, view.slip",
      .doc = "Likewise for a preset." },
    { BW_TEXT(balance.match_settings), .form = BW_TEXT_NAMES,
      .fallback = "rules.spawning.health, rules.spawning.delay",
      .doc = "Likewise, in full, for a figure of the whole match." },
    { BW_WHOLE(balance.round_matches, 8, 10000, NULL), .fallback = "40",
      .doc = "How many matches the search plays before it chooses again." },
    { BW_SHARE(balance.centre_share, 0.05, 0.9), .fallback = "25%",
      .doc = "The share of those that is played with the best values so far. The rest try values "
             "round them." },
    { BW_SHARE(balance.first_step, 0.01, 10), .fallback = "35%",
      .doc = "At first, one round may change a setting by up to this much." },
    { BW_SHARE(balance.least_step, 0.01, 10), .fallback = "10%",
      .doc = "The steps shrink to this as the goals come near." },
    { BW_SHARE(balance.shrink, 0.1, 0.99), .fallback = "60%",
      .doc = "How much of a step is left each time that it shrinks." },
    { BW_SHARE(balance.roundness, 0.001, 0.5), .fallback = "4%",
      .doc = "Neighbouring round values differ by at most this much." },
    { BW_SHARE(balance.entry_cost, 0, 10), .fallback = "10%",
      .doc = "Changing one more setting counts as much as changing another by this much more." },
    { BW_REAL(balance.miss_cost, 1, 10000, NULL), .fallback = "40",
      .doc = "Missing a goal by 1% of its size counts as much as changing a setting by this many "
             "percent." },
    { BW_REAL(balance.own_effect, 0.1, 100, NULL), .fallback = "2",
      .doc = "Before any match, the search expects a 1% change to a weapon, item or preset to move "
             "its own figures by about this many percent." },
    { BW_REAL(balance.other_effect, 0.01, 100, NULL), .fallback = "0.7",
      .doc = "The same, for the figures of others." },
    { BW_REAL(balance.evidence, 0, 10, "standard errors"), .fallback = "1.5",
      .doc = "An effect on the figures of others is ignored unless it is at least this clear." },
    { BW_REAL(balance.safety, 0, 10, "standard errors"), .fallback = "2.5",
      .doc =
          "The search aims this far inside each limit, so that the check and other seeds agree." },
    { BW_SHARE(balance.progress, 0, 1), .fallback = "10%",
      .doc =
          "A round makes progress if it brings the goals this much nearer than they have been." },
    { BW_WHOLE(balance.patience, 1, 100, NULL), .fallback = "4",
      .doc = "After this many rounds in a row without progress, the search gives the nearest "
             "values that it has found." },
    { BW_WHOLE(balance.most_rounds, 1, 1000, NULL), .fallback = "40",
      .doc = "It does the same after this many rounds in all." },
    { BW_WHOLE(playtest.matches, 4, 100000, NULL), .fallback = "60",
      .doc = "The bots play at least this many matches for their prediction, and each of people's "
             "matches at least twice." },
    { BW_WHOLE(playtest.trust, 1, 1000, NULL), .fallback = "6",
      .doc = "Few matches say little about how much matches vary. So how the bots' matches vary "
             "counts as this many more of people's." },
    { BW_REAL(playtest.level, 0.1, BW_TOP_LEVEL, NULL), .fallback = "3",
      .doc = "The level of the bot that stands in for a person whose own level is not known." },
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
