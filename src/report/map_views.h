/* What a report shows of a study beyond its figures: for each map and side, the floor plan, the
 * heat maps and the zones. */
#ifndef BW_REPORT_MAP_VIEWS_H
#define BW_REPORT_MAP_VIEWS_H

#include <jansson.h>

#include "lab/runner.h"
#include "report/heat.h"
#include "report/weapon_rates.h"

typedef struct bw_map_views bw_map_views;

/** For both sides, when every variant must be watched until bw_map_views_choose can name them. */
enum { BW_SIDES_UNKNOWN = -2 };

/** The two sides are the fixtures of these variants, and others go unwatched. With BW_NONE for
 * both, every match is of one side. A side's tables must be the same in each match on a map, and
 * they and the map's graph must last until bw_map_views_json. */
bw_map_views *bw_map_views_create(int32_t before, int32_t after);
/** Accepts NULL. The two may be one and the same. */
void bw_map_views_choose(bw_map_views *map_views, int32_t before, int32_t after);
/** Drops all that was seen. Accepts NULL. No match may be under way. */
void bw_map_views_forget(bw_map_views *map_views);
void bw_map_views_destroy(bw_map_views *map_views); /**< Accepts NULL. */

/** For any number of runs. With NULL, it observes nothing. */
bw_observer bw_map_views_observer(bw_map_views *map_views);
/** An array of what web/report/sights.js calls a Sight; empty for NULL. */
json_t *bw_map_views_json(const bw_map_views *map_views);
/** One side of a Sight. */
json_t *bw_side_json(const bw_nav *nav, const bw_tables *tables, const bw_heat *heat,
                     const bw_weapon_rates *weapon_rates, int64_t matches);

#endif
