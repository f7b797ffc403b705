/* The study of a range: plays every point of a grid of values in turn, round after round. */
#ifndef BW_LAB_STUDIES_SWEEP_H
#define BW_LAB_STUDIES_SWEEP_H

#include "lab/studies/experiment.h"
#include "lab/studies/grid.h"

typedef struct bw_sweep_def {
    bw_experiment_def experiment; /**< At most BW_MAX_AXES settings, each with a range. */
    int32_t steps; /**< Values of each, from 2 to BW_MAX_STEPS; 0 for a number that suits. */
} bw_sweep_def;

BW_MUST_CHECK bool bw_sweep(bw_study *study, const bw_sweep_def *def);

/** For sweep.c: adds `points` and the `verdict`, and `steps` to each parameter. */
void bw_sweep_describe(bw_experiment *experiment, const bw_grid *grid, json_t *result);

#endif
