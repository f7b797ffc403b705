#include "lab/loaded_map.h"

#include <stdlib.h>

bool bw_loaded_map_open(const bw_library *library, const char *name, const bw_mode *mode,
                        bw_loaded_map *out, bw_error *err)
{
    *out = (bw_loaded_map){ 0 };
    return bw_library_open(library, name, &out->map, err) &&
           bw_level_create(out->map, mode, &out->level, err);
}

void bw_loaded_map_close(bw_loaded_map *loaded_map)
{
    for (int32_t i = 0; i < loaded_map->navs.count; i++)
        bw_nav_destroy(loaded_map->navs.items[i]);
    free((void *)loaded_map->navs.items);
    bw_level_destroy(loaded_map->level);
    bw_map_destroy(loaded_map->map);
    *loaded_map = (bw_loaded_map){ 0 };
}

const bw_nav *bw_loaded_map_nav(bw_loaded_map *loaded_map, const bw_tables *tables,
                                const char *cache_folder, bw_error *err)
{
    for (int32_t i = 0; i < loaded_map->navs.count; i++)
        if (bw_nav_suits(loaded_map->navs.items[i], tables))
            return loaded_map->navs.items[i];
    const bw_nav_def def = { .level = loaded_map->level,
                             .tables = tables,
                             .cache_folder = cache_folder };
    bw_nav *nav = NULL;
    if (!bw_nav_build(&def, &nav, err))
        return NULL;
    BW_PUSH(loaded_map->navs, nav); /* NOLINT(bugprone-sizeof-expression) */
    return nav;
}
