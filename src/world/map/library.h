/* Finding maps: the built-in ones, and those of installed games. */
#ifndef BW_WORLD_MAP_LIBRARY_H
#define BW_WORLD_MAP_LIBRARY_H

#include "base/memory.h"
#include "tables/load/load.h"
#include "world/map/map.h"

typedef struct bw_library {
    const char *data_dir; /**< Built-in maps are in its `maps` folder. */
    /** Searched before the usual places of an installed game. Each holds .pk3 files, or folders
     * that do. */
    const char *const *game_dirs;
    int32_t game_dir_count;
    const bw_tables_def *packs; /**< The maps of its packs come before all others; may be NULL. */
} bw_library;

/** Fails if one of the game folders or packs does not exist. */
BW_MUST_CHECK bool bw_library_check(const bw_library *library, bw_error *err);

/** Opens a map by name, or a .bsp, .pk3 or .yaml file by path. An unknown name is explained, with
 * the nearest valid one. */
BW_MUST_CHECK bool bw_library_open(const bw_library *library, const char *name, bw_map **out,
                                   bw_error *err);

/** Every name that bw_library_open knows, in order. The names and the list belong to `pool`. */
const char *const *bw_library_names(const bw_library *library, bw_pool *pool, int32_t *count);

#endif
