/* A weapon's share of people's kills beside its share of their stand-ins', from very few matches.
 */
#ifndef BW_LAB_PLAYTEST_LIKENESS_H
#define BW_LAB_PLAYTEST_LIKENESS_H

#include "lab/stats/accumulator.h"

/** Kills by one weapon, of all kills, in the matches on one map. Starts zeroed. */
typedef struct bw_share_sums {
    int64_t matches; /**< That had a kill. */
    bw_ratio sum;
    double squares; /**< Each match's part squared, over its whole. */
} bw_share_sums;

void bw_share_sums_add(bw_share_sums *sums, bw_ratio match);

typedef struct bw_likeness {
    bw_estimate people, bots;
    bool differs;
} bw_likeness;

/** Both lists are by map. How the bots' matches vary counts as `trust` more of people's. `choices`
 * is as for bw_estimates_differ. */
bw_likeness bw_likeness_of(const bw_share_sums *people, const bw_share_sums *bots,
                           int32_t map_count, int32_t trust, int32_t choices);

#endif
