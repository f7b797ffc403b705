/* The round values that a search may give a setting. */
#ifndef BW_LAB_GOALS_RUNGS_H
#define BW_LAB_GOALS_RUNGS_H

#include "lab/studies/parameter.h"

typedef struct bw_rung {
    double value;
    /** How far it is from the starting value: the logarithm of their ratio, since that is how
     * damage and time are felt. A range that reaches zero is measured evenly instead. */
    double place;
} bw_rung;

typedef struct bw_rungs {
    const bw_rung *items; /**< Rising. */
    int32_t count, home;
} bw_rungs;

/** One rung for each setting. */
typedef struct bw_point {
    int32_t rungs[BW_MAX_PARAMETERS];
} bw_point;

bw_rungs bw_rungs_of(const bw_parameter *parameter, const bw_lab *lab, bw_pool *pool);
/** The rung nearest to `distance` from rung `from`, and not that one itself if there is another. */
int32_t bw_rung_toward(const bw_rungs *rungs, int32_t from, double distance);

#endif
