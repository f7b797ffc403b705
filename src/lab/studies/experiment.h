/* What sweep, tune and check --goals share: some settings to vary, and what to measure. */
#ifndef BW_LAB_STUDIES_EXPERIMENT_H
#define BW_LAB_STUDIES_EXPERIMENT_H

#include "lab/goals/goal.h"
#include "lab/studies/study.h"

/** As the user wrote them. */
typedef struct bw_experiment_def {
    const char *const *parameters; /**< `NAME` or `NAME=FROM..TO`. */
    int32_t parameter_count;
    const char *outcome; /**< Empty for whatever suits the first setting. */
    bw_goals_def goals;  /**< If there are any, the first one's figure is the outcome. */
    const char *anchor;  /**< The opponent, if the outcome is a rating. */
    bool chose_anchor;
} bw_experiment_def;

/** Its tables and strings are the study's. */
typedef struct bw_experiment {
    bw_study *study;
    const bw_experiment_def *def;
    bw_tables_def tables; /**< What the parameters' values are laid over. */
    bw_variant *present;  /**< With no parameter changed. */
    bw_parameter parameters[BW_MAX_PARAMETERS];
    int32_t parameter_count;
    bw_objective objective;
    bw_goals goals;
    const char *anchor; /**< NULL unless the objective is a rating. */
    bw_ratio pending;   /**< Of an observation that lacks a match. */
    bw_pool *pool;
} bw_experiment;

/** Reads the settings and the outcome, and opens the study's maps. Borrows `def`. */
BW_MUST_CHECK bool bw_experiment_open(bw_study *study, const bw_experiment_def *def,
                                      bw_experiment *out);
/** Call it even if opening failed. */
void bw_experiment_close(bw_experiment *experiment);
/** Takes the present values, and the ranges that follow from them, from other tables. */
BW_MUST_CHECK bool bw_experiment_start_from(bw_experiment *experiment, bw_tables_def def);

/* `values` has one for each parameter, which is NaN for one that is left as it is. */

/** NULL on failure. With a `map` other than BW_NONE, it is as bw_study_load_on. */
bw_variant *bw_experiment_load(bw_experiment *experiment, const double *values, int32_t map);
/** Match `number`, which belongs to an observation in that round. */
void bw_experiment_fixture(const bw_experiment *experiment, const bw_variant *variant,
                           int64_t round, int64_t number, bw_fixture *out);
/** Returns true, and sets `out`, when the match completes an observation. */
bool bw_experiment_take(bw_experiment *experiment, int64_t number, const bw_fixture *fixture,
                        const bw_outcome *outcome, bw_ratio *out);

/** `NAME = VALUE`, for each parameter, as part of a sentence. */
const char *bw_experiment_place(bw_experiment *experiment, const double *values);

/** bw_study_begin_result, with `outcome` and the parameters. */
json_t *bw_experiment_result(bw_experiment *experiment, const char *command, int64_t matches);
/** An object of `values`, `texts`, `matches`, `value`, `low` and `high`. `maps`
 * has the last four for each. */
json_t *bw_experiment_point(bw_experiment *experiment, const double *values,
                            const bw_accumulator *accumulator);

#endif
