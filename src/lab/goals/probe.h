/* What a search asks to have played, and the check of one set of values. */
#ifndef BW_LAB_GOALS_PROBE_H
#define BW_LAB_GOALS_PROBE_H

#include "lab/goals/scorecard.h"

/** One observation, on a seed that no other has had. */
typedef struct bw_probe {
    const double *values; /**< One for each setting; NaN for one that is left as it is. */
    int32_t map;
    int32_t check;     /**< From 0 up, for the probes of one check; otherwise BW_NONE. */
    bw_sighting *seen; /**< One for each figure. It starts zeroed. */
} bw_probe;

/** Whatever plays them. */
typedef struct bw_prober {
    /** Returns how many it played, which is fewer only if the search must stop. */
    int32_t (*play)(void *context, const bw_probe *probes, int32_t count);
    void *context;
} bw_prober;

/** Plays on until the card has no doubts. Returns false if it had to stop first. */
bool bw_probe_until_clear(const bw_prober *prober, const bw_lab *lab, const double *values,
                          int32_t check, bool gives_up, bw_scorecard *card);

#endif
