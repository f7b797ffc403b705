/* Finding which of a row of candidates gives a wanted outcome, when every sample is noisy.
 * Neighbours are taken to be alike until the samples say otherwise, so the outcome may slope, stay
 * flat, jump or turn back. */
#ifndef BW_LAB_STATS_SEARCH_H
#define BW_LAB_STATS_SEARCH_H

#include <stdbool.h>
#include <stdint.h>

#include "tables/schema/lab.h"

enum { BW_MAX_CANDIDATES = 513 };

/** All the samples at one candidate. */
typedef struct bw_samples {
    int64_t count;
    double mean;
    double variance; /**< Of one sample; 0 with fewer than two. */
} bw_samples;

typedef struct bw_search_def {
    int32_t count;
    int32_t home; /**< Among candidates that do equally well, the nearest to this wins. */
    double goal, tolerance;
    bw_search_settings settings;
    bw_samples samples[BW_MAX_CANDIDATES];
} bw_search_def;

typedef enum bw_search_state {
    BW_SEARCH_OPEN,
    BW_SEARCH_FOUND,
    BW_SEARCH_OUT_OF_REACH
} bw_search_state;

typedef struct bw_advice {
    bw_search_state state;
    bool is_settled; /**< Out of reach, that also takes knowing which candidate is nearest. */
    int32_t best;    /**< The likeliest to be nearest the goal. */
    int32_t rival;   /**< Where a better one could most easily hide; may be `best`. */
    double outcome[BW_MAX_CANDIDATES], error[BW_MAX_CANDIDATES]; /**< Smoothed; standard errors. */
    double variance;                                             /**< Of one sample at `best`. */
} bw_advice;

/** Considers the candidates from the first that was looked at to the last, and there must be one.
 * Look next at `best` and `rival`. */
void bw_search_advise(const bw_search_def *search, bw_advice *out);

#endif
