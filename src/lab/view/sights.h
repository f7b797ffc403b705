/* What a report shows of a study beyond its figures: for each map and side, the floor plan, the
 * heat maps and the zones. */
#ifndef BW_LAB_VIEW_SIGHTS_H
#define BW_LAB_VIEW_SIGHTS_H

#include <jansson.h>

#include "lab/runner.h"
#include "lab/view/gunnery.h"
#include "lab/view/heat.h"

typedef struct bw_sights bw_sights;

/** For both sides, when every variant must be watched until bw_sights_choose can name them. */
enum { BW_SIDES_UNKNOWN = -2 };

/** The two sides are the fixtures of these variants, and others go unwatched. With BW_NONE for
 * both, every match is of one side. A side's tables must be the same in each match on a map, and
 * they and the map's graph must last until bw_sights_json. */
bw_sights *bw_sights_create(int32_t before, int32_t after);
/** Accepts NULL. The two may be one and the same. */
void bw_sights_choose(bw_sights *sights, int32_t before, int32_t after);
/** Drops all that was seen. Accepts NULL. No match may be under way. */
void bw_sights_forget(bw_sights *sights);
void bw_sights_destroy(bw_sights *sights); /**< Accepts NULL. */

/** For any number of runs. With NULL, it observes nothing. */
bw_observer bw_sights_observer(bw_sights *sights);
/** An array of what web/report/sights.js calls a Sight; empty for NULL. */
json_t *bw_sights_json(const bw_sights *sights);
/** One side of a Sight. */
json_t *bw_side_json(const bw_nav *nav, const bw_tables *tables, const bw_heat *heat,
                     const bw_gunnery *gunnery, int64_t matches);

#endif
