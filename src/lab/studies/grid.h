/* The points of a sweep: every combination of a few values of one or two settings. */
#ifndef BW_LAB_STUDIES_GRID_H
#define BW_LAB_STUDIES_GRID_H

#include "lab/stats/accumulator.h"

enum { BW_MAX_AXES = 2, BW_MAX_STEPS = 50, BW_MAX_POINTS = 225 };

typedef struct bw_axis {
    double values[BW_MAX_STEPS]; /**< Rising. */
    int32_t count;
} bw_axis;

/** The first axis changes fastest from point to point. */
typedef struct bw_grid {
    bw_axis axes[BW_MAX_AXES];
    int32_t axis_count, count;
    const bw_objective *objective; /**< Borrowed. */
    bw_accumulator accumulators[BW_MAX_POINTS];
} bw_grid;

/** With `steps` of 0, picks a number of them that gives round values. Values that the setting
 * cannot tell apart count once. Fails past BW_MAX_POINTS. */
BW_MUST_CHECK bool bw_grid_lay(const bw_parameter *parameters, int32_t count, int32_t steps,
                               const bw_objective *objective, bw_grid *out, bw_error *err);
/** The point's value of each setting. */
void bw_grid_values(const bw_grid *grid, int32_t point, double *out);
/** Whether every point is known closely enough to draw. */
bool bw_grid_is_clear(const bw_grid *grid, const bw_lab *lab);

#endif
