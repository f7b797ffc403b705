/* What the files of `brainworks sweep` share. */
#ifndef BW_CLI_STUDIES_SWEEP_H
#define BW_CLI_STUDIES_SWEEP_H

#include "cli/studies/experiment.h"
#include "lab/studies/grid.h"

/** Adds `points` and the `verdict`, and `steps` to each parameter. */
void bw_sweep_describe(bw_experiment *experiment, const bw_grid *grid, json_t *result);
extern const bw_printers bw_sweep_printers;

#endif
