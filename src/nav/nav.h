/* The navigation graph of a level, found by simulating real movement. It never changes once
 * built, so any number of bots and threads may share one. */
#ifndef BW_NAV_NAV_H
#define BW_NAV_NAV_H

#include <stdatomic.h>

#include "base/memory.h"
#include "tables/tables.h"
#include "world/map/level.h"

typedef struct bw_nav bw_nav;

typedef struct bw_nav_def {
    const bw_level *level;     /**< Borrowed for the graph's life. */
    const bw_tables *tables;   /**< Read only while building. */
    const atomic_bool *cancel; /**< Optional: another thread sets it to abandon the build. */
    const char *cache_folder;  /**< Optional: where graphs are kept between runs. */
} bw_nav_def;

BW_MUST_CHECK bool bw_nav_build(const bw_nav_def *def, bw_nav **out, bw_error *err);
void bw_nav_destroy(bw_nav *nav); /**< Accepts NULL. */
/** False when `tables` changes something the graph was built from. */
bool bw_nav_suits(const bw_nav *nav, const bw_tables *tables);

bool bw_nav_was_cached(const bw_nav *nav);
int32_t bw_nav_node_count(const bw_nav *nav);
/** Whether a player can get to one of the level's item spots from a spawn point. */
bool bw_nav_reaches_spot(const bw_nav *nav, int32_t spot);
/** Whether the spot lies where the map tells bots not to go. */
bool bw_nav_is_barred_spot(const bw_nav *nav, int32_t spot);

#endif
