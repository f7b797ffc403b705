#include "studio/ground.h"

#include <stdlib.h>
#include <string.h>

bw_ground *bw_ground_open(const bw_library *library, const char *map, bw_mode mode, bw_error *err)
{
    bw_ground *place = bw_ground_hold(BW_NEW(bw_ground, 1));
    if (bw_venue_open(library, map, mode, &place->venue, err))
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
    bw_venue_close(&place->venue);
    free(place);
}

bool bw_ground_is_same(const bw_ground *known, const bw_ground *place)
{
    return known && known->venue.level->mode == place->venue.level->mode &&
           bw_map_hash(known->venue.map) == bw_map_hash(place->venue.map) &&
           strcmp(bw_map_name(known->venue.map), bw_map_name(place->venue.map)) == 0;
}
