/* What the files of `brainworks tune` share. */
#ifndef BW_CLI_STUDIES_TUNE_H
#define BW_CLI_STUDIES_TUNE_H

#include "cli/studies/experiment.h"

/** Adds `goal`, `status`, `best`, `points` and the `verdict`. */
void bw_tune_describe(bw_experiment *experiment, const bw_tuner *tuner, bw_tuning status,
                      json_t *result);
extern const bw_printers bw_tune_printers;

/** Checks that the pack may be written, unless this is a dry run. If it is there, lays it over the
 * experiment's tables, since that is how the values will be played. */
bw_exit bw_tune_prepare_pack(bw_experiment *experiment);
/** Sets the result's `pack`, and adds to its verdict. */
bw_exit bw_tune_save(bw_experiment *experiment, const double *values, json_t *result);
/** The flags that play with the values, without a pack of them. */
const char *bw_tune_sets(bw_experiment *experiment, const double *values);

#endif
