#include "studio/ground.h"

#include <stdlib.h>
#include <string.h>

bw_ground *bw_ground_open(const bw_library *library, const char *map, const bw_mode *mode,
                          bw_error *err)
{
    bw_ground *place = bw_ground_hold(BW_NEW(bw_ground, 1));
    if (bw_loaded_map_open(library, map, mode, &place->loaded_map, err))
        return place;
    bw_ground_release(place);
    return NULL;
}

bw_ground *bw_ground_hold(bw_ground *place)
{
    place->holders++;
    return place;
}

void bw_ground_release(bw_ground *place)
{
    if (!place || --place->holders > 0)
        return;
    bw_chart_free(&place->chart);
    bw_loaded_map_close(&place->loaded_map);
    free(place);
}

bool bw_ground_is_same(const bw_ground *known, const bw_ground *place)
{
    return known && known->loaded_map.level->mode == place->loaded_map.level->mode &&
           bw_map_hash(known->loaded_map.map) == bw_map_hash(place->loaded_map.map) &&
           strcmp(bw_map_name(known->loaded_map.map), bw_map_name(place->loaded_map.map)) == 0;
}
