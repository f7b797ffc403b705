#include "lab/venue.h"

#include <stdlib.h>

bool bw_venue_open(const bw_library *library, const char *name, bw_mode mode, bw_venue *out,
                   bw_error *err)
{
    *out = (bw_venue){ 0 };
    return bw_library_open(library, name, &out->map, err) &&
           bw_level_create(out->map, mode, &out->level, err);
}

void bw_venue_close(bw_venue *venue)
{
    for (int32_t i = 0; i < venue->navs.count; i++)
        bw_nav_destroy(venue->navs.items[i]);
    free((void *)venue->navs.items);
    bw_level_destroy(venue->level);
    bw_map_destroy(venue->map);
    *venue = (bw_venue){ 0 };
}

const bw_nav *bw_venue_nav(bw_venue *venue, const bw_tables *tables, const char *cache_folder,
                           bw_error *err)
{
    for (int32_t i = 0; i < venue->navs.count; i++)
        if (bw_nav_suits(venue->navs.items[i], tables))
            return venue->navs.items[i];
    const bw_nav_def def = { .level = venue->level,
                             .tables = tables,
                             .cache_folder = cache_folder };
    bw_nav *nav = NULL;
    if (!bw_nav_build(&def, &nav, err))
        return NULL;
    BW_PUSH(venue->navs, nav); /* NOLINT(bugprone-sizeof-expression) */
    return nav;
}
