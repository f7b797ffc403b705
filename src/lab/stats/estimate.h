/* The statistics of paired matches, in constant memory. docs/lab.md gives the reasoning. */
#ifndef BW_LAB_STATS_ESTIMATE_H
#define BW_LAB_STATS_ESTIMATE_H

#include <stdbool.h>
#include <stdint.h>

#include "tables/schema/lab.h"

typedef enum bw_side { BW_BEFORE, BW_AFTER, BW_SIDES } bw_side;

/** What one match adds to a figure, which is the sum of all parts over the sum of all wholes. */
typedef struct bw_ratio {
    double part, whole;
} bw_ratio;

enum { BW_TERMS = 2 * BW_SIDES };

/** Running means and co-moments of both sides' parts and wholes. Starts zeroed. */
typedef struct bw_moments {
    int64_t pairs;
    int64_t filled[BW_SIDES]; /**< Matches that had a whole. */
    double means[BW_TERMS], products[BW_TERMS][BW_TERMS];
} bw_moments;

void bw_moments_add(bw_moments *moments, bw_ratio before, bw_ratio after);

/** `value` is NaN without a whole; `error` is infinite without a degree of freedom. */
typedef struct bw_estimate {
    double value, error;
    int64_t freedom;
    double step; /**< Of one side: how much a single event would move it. */
} bw_estimate;

typedef struct bw_contrast {
    bw_estimate sides[BW_SIDES], change;
    int64_t pairs;
} bw_contrast;

/** Each stratum, such as a map, has an equal say, and differences between them are not noise.
 * A side's grain is what one event adds to its part: no figure is known more finely than that. */
bw_contrast bw_contrast_of(const bw_moments *strata, int32_t count, const double grains[BW_SIDES]);

typedef struct bw_bounds {
    double low, high;
} bw_bounds;

/** The 95% interval of one side's share or rate; NaN if there is none. */
bw_bounds bw_side_bounds(bw_estimate estimate, bool is_share);
/** Half the width of the 95% interval of a change. */
double bw_estimate_reach(bw_estimate estimate);
/** The two-sided 95% point of Student's t; infinite for no freedom. */
double bw_t_95(int64_t freedom);

/** With 95% confidence, even if these two were picked as the most unlike of `choices` pairs. */
bool bw_estimates_differ(bw_estimate a, bw_estimate b, int32_t choices);

static inline bw_estimate bw_known_exactly(double value)
{
    return (bw_estimate){ .value = value, .freedom = INT32_MAX };
}

typedef enum bw_verdict { BW_UNCLEAR, BW_SAME, BW_UP, BW_DOWN } bw_verdict;

/** The chance that a comparison calls any difference that is not there. It is no setting, because
 * results promise 95%. */
#define BW_RISK 0.05

/** `risk` is this figure's part of BW_RISK. `margin` is the most that a tie may hide. */
bw_verdict bw_judge(const bw_contrast *contrast, double risk, double margin, const bw_lab *lab);

static inline bool bw_has_moved(bw_verdict verdict)
{
    return verdict == BW_UP || verdict == BW_DOWN;
}

#endif
