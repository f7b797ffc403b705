/* A map that a study plays on, with a graph for each way of getting about that it has met. */
#ifndef BW_LAB_LOADED_MAP_H
#define BW_LAB_LOADED_MAP_H

#include "nav/nav.h"
#include "world/map/library.h"

typedef struct bw_loaded_map {
    bw_map *map;
    bw_level *level;
    BW_LIST(bw_nav *) navs;
} bw_loaded_map;

/** Close the loaded map whatever the result. */
BW_MUST_CHECK bool bw_loaded_map_open(const bw_library *library, const char *name,
                                      const bw_mode *mode, bw_loaded_map *out, bw_error *err);
void bw_loaded_map_close(bw_loaded_map *loaded_map);
/** A graph that suits the tables and lasts as long as the loaded map; NULL if the survey fails.
 * `cache_folder` may be NULL. */
const bw_nav *bw_loaded_map_nav(bw_loaded_map *loaded_map, const bw_tables *tables,
                                const char *cache_folder, bw_error *err);

#endif
