/* The study of goals: searches for values that meet them, and writes them in a pack. */
#ifndef BW_LAB_STUDIES_TUNE_H
#define BW_LAB_STUDIES_TUNE_H

#include "lab/goals/scorecard.h"
#include "lab/studies/experiment.h"
#include "lab/studies/tuner.h"

/** As the user wrote them. */
typedef struct bw_tune_def {
    bw_experiment_def experiment; /**< With goals. With no settings, the search chooses some. */
    const char *pack; /**< To write in. If it is there already, the search starts from it. */
    bool is_dry_run;
} bw_tune_def;

/** Returns true only if the goals were met and any values were saved. Otherwise the study may still
 * have a result, which says how near it came. With no limit, it plays until it has an answer. */
BW_MUST_CHECK bool bw_tune(bw_study *study, const bw_tune_def *def);

/* The rest is between the files whose names start with tune. */

/** What either search hands back. */
typedef struct bw_tune_answer {
    bw_tuning status;
    bool has_values;
    double values[BW_MAX_PARAMETERS]; /**< As for bw_experiment_load. */
    json_t *result;                   /**< From bw_tune_begin_result. */
} bw_tune_answer;

/** For one setting and one value to reach. It copes with an outcome that jumps. */
BW_MUST_CHECK bool bw_tune_one(bw_experiment *experiment, bw_tune_answer *out);
/** Adds `best`, `points`, `changes`, the figures and the `verdict`. */
void bw_tune_one_describe(bw_experiment *experiment, const bw_tuner *tuner, bw_tuning status,
                          json_t *result);
/** For all other goals. */
BW_MUST_CHECK bool bw_tune_many(bw_experiment *experiment, bw_tune_answer *out);

/** Call it when the search has just ended. */
json_t *bw_tune_begin_result(bw_experiment *experiment, bw_tuning status);
/** Adds a row to the result's `changes`. */
void bw_tune_add_change(bw_experiment *experiment, int32_t parameter, double value,
                        const char *reason, json_t *result);

/** Checks that the pack may be written, unless this is a dry run. If it is there, lays it over the
 * experiment's tables, since that is how the values will be played. */
BW_MUST_CHECK bool bw_tune_prepare_pack(bw_experiment *experiment, const char *pack, bool is_dry);
/** Sets the result's `pack`, and adds to its verdict. */
BW_MUST_CHECK bool bw_tune_save(bw_experiment *experiment, const char *pack, const double *values,
                                json_t *result);
/** Likewise for `nearest_pack`, which is a new one beside `pack`. */
BW_MUST_CHECK bool bw_tune_save_nearest(bw_experiment *experiment, const char *pack,
                                        const double *values, json_t *result);
/** The flags that play with the values, without a pack of them. */
const char *bw_tune_sets(bw_experiment *experiment, const double *values);

#endif
