/* A level's floor plan, for web/draw/plan.js, which documents the object. */
#ifndef BW_REPORT_FLOOR_PLAN_H
#define BW_REPORT_FLOOR_PLAN_H

#include <jansson.h>

#include "nav/nav.h"

/** The floors that players can reach, the pads and teleporters, and what `tables` puts on each of
 * the level's spots. It takes up to a second, so make it once for a map. */
json_t *bw_floor_plan_json(const bw_nav *nav, const bw_tables *tables);
/** The plan's `spots` alone, for when the tables have changed. */
json_t *bw_spots_json(const bw_level *level, const bw_tables *tables);

#endif
