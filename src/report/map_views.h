/* What a report shows of a study beyond its figures: for each map and side, the floor plan, the
 * heat maps and the zones. */
#ifndef BW_REPORT_MAP_VIEWS_H
#define BW_REPORT_MAP_VIEWS_H

#include <jansson.h>

#include "lab/studies/study.h"
#include "report/heat.h"
#include "report/weapon_rates.h"

typedef struct bw_map_views bw_map_views;

/** A side's tables must be the same in each match on a map, and they and the map's graph must last
 * until bw_map_views_json. */
bw_map_views *bw_map_views_create(void);
void bw_map_views_destroy(bw_map_views *map_views); /**< Accepts NULL. */

/** For a study's def. With NULL, it sees nothing. */
bw_study_viewer bw_map_views_viewer(bw_map_views *map_views);
/** An array of what web/report/map_views.js calls a MapView; empty for NULL. */
json_t *bw_map_views_json(const bw_map_views *map_views);
/** One side of a MapView. */
json_t *bw_side_json(const bw_nav *nav, const bw_tables *tables, const bw_heat *heat,
                     const bw_weapon_rates *weapon_rates, int64_t matches);

#endif
