/* What sweep and tune share: some settings to turn, one outcome to measure, and a study to play. */
#ifndef BW_CLI_STUDIES_EXPERIMENT_H
#define BW_CLI_STUDIES_EXPERIMENT_H

#include "cli/studies/study.h"
#include "lab/studies/tuner.h"

/* clang-format off */
#define BW_ANCHOR_FLAG                                                                             \
    { "--anchor", "PRESET", "average", false,                                                      \
      "The opponent for a rating, who stands at 1500; average itself meets expert." }
/* clang-format on */

typedef struct bw_experiment {
    bw_study study;
    bw_tables_def tables; /**< What the parameters' values are laid over. */
    bw_variant present;   /**< With no parameter turned. */
    bw_parameter parameters[BW_MAX_PARAMETERS];
    int32_t parameter_count;
    bw_objective measure;
    const char *anchor; /**< NULL unless the measure is a rating. */
    bw_ratio pending;   /**< Of an observation that lacks a match. */
    bw_pool pool;
} bw_experiment;

/** Reads the operands as at most `most` parameters, and `outcome`, which came from `flag`, as the
 * measure. Prints why if it fails. Close the experiment whatever the result. */
bw_exit bw_experiment_open(const bw_cli *cli, int32_t most, const char *flag, const char *outcome,
                           bw_experiment *out);
/** Takes the present values, and the ranges that follow from them, from other tables. */
bw_exit bw_experiment_start_from(bw_experiment *experiment, bw_tables_def def);
void bw_experiment_close(bw_experiment *experiment);

/** The tables with one value for each parameter. Free the variant whatever the result. */
bw_exit bw_experiment_load(bw_experiment *experiment, const double *values, bw_variant *out);
/** Match `number`, which belongs to an observation in that round. */
void bw_experiment_fixture(const bw_experiment *experiment, const bw_variant *variant,
                           int64_t round, int64_t number, bw_fixture *out);
/** Returns true, and sets `out`, when the match completes an observation. */
bool bw_experiment_take(bw_experiment *experiment, int64_t number, const bw_fixture *fixture,
                        const bw_outcome *outcome, bw_ratio *out);

/** `NAME = VALUE`, for each parameter, as part of a sentence. */
const char *bw_experiment_place(bw_experiment *experiment, const double *values);
/** `25.1% (24.2% to 26.0%)`. */
const char *bw_experiment_quote(bw_experiment *experiment, const bw_finding *reading);

/** bw_study_result, with `outcome` and `parameters`. */
json_t *bw_experiment_result(bw_experiment *experiment, int64_t matches);
/** An object of `values`, `texts`, `matches`, `value`, `low` and `high`. */
json_t *bw_experiment_point(bw_experiment *experiment, const double *values,
                            const bw_accumulator *accumulator);

/** Prints some of the result's points, one to a line, with their intervals drawn. */
void bw_print_points(const json_t *result, const json_t *points);
/** Prints a line to say what the outcome is measured in, if that needs saying. */
void bw_print_scale(const json_t *result);
/** A figure of a point as it is printed. */
const char *bw_point_text(const json_t *result, const json_t *point, const char *key,
                          bw_pool *pool);
/** CSV: a column for each parameter, and then the figures. `after` ends the line or goes on with
 * it. */
void bw_print_point_heading(const json_t *result, const char *after);
void bw_print_point_cells(const json_t *point, const char *after);

#endif
