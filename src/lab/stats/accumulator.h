/* Observations of one objective at one setting, and what they come to. */
#ifndef BW_LAB_STATS_ACCUMULATOR_H
#define BW_LAB_STATS_ACCUMULATOR_H

#include "lab/studies/objective.h"

enum { BW_ACCUMULATOR_MAPS = 64 };

/** Starts zeroed. */
typedef struct bw_accumulator {
    int64_t count;
    bw_moments maps[BW_ACCUMULATOR_MAPS];
} bw_accumulator;

/** On the objective's scale. What too few observations leave unknown is not a number. */
typedef struct bw_finding {
    int64_t count, freedom;
    double value, low, high; /**< The 95% interval. */
    double error;            /**< The standard error. */
} bw_finding;

void bw_accumulator_add(bw_accumulator *accumulator, int32_t map, bw_ratio seen);
/** A rating's opponent stands at BW_ANCHOR_ELO. */
bw_finding bw_accumulator_read(const bw_accumulator *accumulator, const bw_objective *objective);
bw_finding bw_accumulator_read_map(const bw_accumulator *accumulator, int32_t map,
                                   const bw_objective *objective);

static inline bw_estimate bw_finding_estimate(const bw_finding *finding)
{
    return (bw_estimate){ finding->value, finding->error, finding->freedom, 0 };
}

/** As bw_estimates_differ. */
bool bw_findings_differ(const bw_finding *a, const bw_finding *b, int32_t choices);
/** An object of `matches`, `value`, `low` and `high`. */
json_t *bw_finding_json(const bw_finding *finding, const bw_objective *objective);
/** `25.1% (24.2% to 26.0%)`. */
const char *bw_finding_text(const bw_finding *finding, const bw_objective *objective,
                            bw_pool *pool);

#endif
