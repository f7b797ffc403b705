/* The study of a goal: searches for values that meet it, and writes them in a pack. */
#ifndef BW_LAB_STUDIES_TUNE_H
#define BW_LAB_STUDIES_TUNE_H

#include "lab/studies/experiment.h"

/** As the user wrote them. */
typedef struct bw_tune_def {
    bw_experiment_def experiment;
    const char *goal;   /**< The value that the outcome should reach. */
    const char *within; /**< How near will do; NULL for the amounts of lab.tune. */
    const char *pack;   /**< To write in. If it is there already, the search starts from it. */
    bool is_dry_run;
} bw_tune_def;

/** Returns true only if the goal was met and any values were saved. Otherwise the study may still
 * have a result, which says how near it came. With no limit, it plays until it has an answer. */
BW_MUST_CHECK bool bw_tune(bw_study *study, const bw_tune_def *def);

/* The rest is between tune.c, tune_pack.c and tune_result.c. */

/** Adds `goal`, `status`, `best`, `points` and the `verdict`. */
void bw_tune_describe(bw_experiment *experiment, const bw_tuner *tuner, bw_tuning status,
                      json_t *result);

/** Checks that the pack may be written, unless this is a dry run. If it is there, lays it over the
 * experiment's tables, since that is how the values will be played. */
BW_MUST_CHECK bool bw_tune_prepare_pack(bw_experiment *experiment, const char *pack, bool is_dry);
/** Sets the result's `pack`, and adds to its verdict. */
BW_MUST_CHECK bool bw_tune_save(bw_experiment *experiment, const char *pack, const double *values,
                                json_t *result);
/** The flags that play with the values, without a pack of them. */
const char *bw_tune_sets(bw_experiment *experiment, const double *values);

#endif
