#include "lab/playtest/likeness.h"

#include <math.h>

/** Pearson's statistic about each map's own share. */
typedef struct scatter {
    double pearson;
    int64_t freedom;
} scatter;

void bw_share_sums_add(bw_share_sums *sums, bw_ratio match)
{
    if (match.whole <= 0)
        return;
    sums->matches++;
    sums->sum.part += match.part;
    sums->sum.whole += match.whole;
    sums->squares += match.part * match.part / match.whole;
}

static scatter scatter_of(const bw_share_sums *maps, int32_t count)
{
    scatter found = { 0 };
    for (const bw_share_sums *map = maps; map < maps + count; map++) {
        if (map->sum.part <= 0 || map->sum.part >= map->sum.whole)
            continue;
        const double share = map->sum.part / map->sum.whole;
        found.pearson += (map->squares - share * map->sum.part) / (share * (1 - share));
        found.freedom += map->matches - 1;
    }
    return found;
}

/* Kills come in streaks, so they count as fewer independent events than they are. */
static bw_estimate estimate_of(double share, double events, int64_t freedom)
{
    return (bw_estimate){ share, sqrt(share * (1 - share) / events), freedom, 1 / events };
}

bw_likeness bw_likeness_of(const bw_share_sums *people, const bw_share_sums *bots,
                           int32_t map_count, int32_t trust, int32_t choices)
{
    /* Each map has as much say in the prediction as it has in people's figure. */
    bw_ratio theirs = { 0 };
    double predicted = 0, looseness = 0;
    int64_t bot_matches = 0;
    for (int32_t map = 0; map < map_count; map++) {
        const double weight = people[map].sum.whole;
        if (weight <= 0)
            continue;
        theirs.part += people[map].sum.part;
        theirs.whole += weight;
        predicted += weight * bots[map].sum.part / bots[map].sum.whole;
        looseness += weight * weight / bots[map].sum.whole;
        bot_matches += bots[map].matches;
    }
    const scatter own = scatter_of(people, map_count), known = scatter_of(bots, map_count);
    const double usual = fmax(known.pearson / fmax((double)known.freedom, 1), 1);
    const int64_t freedom = trust + own.freedom;
    const double events = theirs.whole / fmax((trust * usual + own.pearson) / (double)freedom, 1);
    bw_likeness found = { .people = estimate_of(theirs.part / theirs.whole, events, freedom),
                          .bots = estimate_of(predicted / theirs.whole,
                                              theirs.whole * theirs.whole / looseness / usual,
                                              bot_matches - 1) };
    /* A weapon that one side never used would otherwise seem to be known exactly. */
    bw_estimate cautious = found.people;
    cautious.error = fmax(cautious.error, estimate_of(found.bots.value, events, freedom).error);
    found.differs = bw_estimates_differ(cautious, found.bots, choices);
    return found;
}
