/* How one figure responds to the settings near some values of them: a generalised linear model,
 * straight in the log odds of a share or the logarithm of a rate. Each map has a level of its own,
 * and all share the slopes. */
#ifndef BW_LAB_STATS_RESPONSE_H
#define BW_LAB_STATS_RESPONSE_H

#include "lab/stats/accumulator.h"

/** What one observation showed of one figure. */
typedef struct bw_sighting {
    bw_ratio ratio;
    bool is_present; /**< Its weapon, item or preset could be had. */
} bw_sighting;

typedef struct bw_response_sample {
    int32_t map;
    const double *offsets; /**< Of each setting, from where the model is wanted. */
    double weight;
    /** From 0 at that place to 1 as far off as values are tried. It takes up the curvature, which
     * would otherwise shift the levels. */
    double remoteness;
    bw_sighting seen;
} bw_response_sample;

/** What is believed of a slope before any match. */
typedef struct bw_prior {
    double mean; /**< Unless this is zero, the slope cannot have the other sign. */
    double deviation;
    double evidence; /**< A slope of fewer standard errors than this is taken as none. */
} bw_prior;

typedef struct bw_response_def {
    bool is_share;
    int32_t map_count, slope_count;
    const bw_prior *priors;
    const bw_response_sample *samples;
    int32_t sample_count;
} bw_response_def;

typedef struct bw_response {
    bool is_share;
    uint64_t presence;                  /**< One bit for each map on which it has a value. */
    double levels[BW_ACCUMULATOR_MAPS]; /**< Odds or rates. */
    double wholes[BW_ACCUMULATOR_MAPS]; /**< In an average observation. */
    double slopes[BW_MAX_PARAMETERS];
    double dispersion; /**< How much observations vary, over how independent events would. */
} bw_response;

void bw_response_fit(const bw_response_def *def, bw_response *out);

/** The figure on a map, once the slopes have multiplied its level by `growth`. */
static inline double bw_response_on(const bw_response *response, int32_t map, double growth)
{
    const double level = response->levels[map] * growth;
    return response->is_share ? level / (1 + level) : level;
}

/** On the scale where the model is straight. Always finite. */
double bw_response_link(bool is_share, double value);
/** The standard deviation of one observation that has that whole and that mean. */
double bw_response_noise(const bw_response *response, double whole, double value);

#endif
