/* Where players go and where they die, summed over any number of matches on one map. The sums are
 * whole numbers, so the order of the matches does not matter. */
#ifndef BW_REPORT_HEAT_H
#define BW_REPORT_HEAT_H

#include "match/match.h"
#include "report/cell_grid.h"

typedef struct bw_heat {
    bw_cell_grid grid;
    int64_t *deaths;
    int64_t *traffic; /**< Ticks spent by living players. */
} bw_heat;

bw_heat bw_heat_over(bw_cell_grid grid);
/** The grid that suits a map. */
bw_cell_grid bw_heat_grid(const bw_nav *nav);
void bw_heat_free(bw_heat *heat);

void bw_heat_event(bw_heat *heat, const bw_event *event);
void bw_heat_tick(bw_heat *heat, const bw_snapshot *world);
/** Both must have the same grid. */
void bw_heat_add(bw_heat *heat, const bw_heat *more);
/** For web/draw/heat.js, which documents the object. */
json_t *bw_heat_json(const bw_heat *heat);

#endif
