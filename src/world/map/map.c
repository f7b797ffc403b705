#include "world/map/map.h"

#include <assert.h>
#include <stdlib.h>

#include "base/hash.h"
#include "world/map/map_parts.h"

bw_map *bw_map_begin(const char *name, const void *data, size_t size)
{
    bw_map *map = BW_NEW(bw_map, 1);
    map->name = bw_pool_string(&map->pool, name);
    map->hash = bw_hash(0, data, size);
    return map;
}

void bw_map_destroy(bw_map *map)
{
    if (!map)
        return;
    bw_geometry_free(&map->geometry);
    free(map->entities.items);
    bw_pool_free(&map->pool);
    free(map);
}

const char *bw_map_name(const bw_map *map)
{
    return map->name;
}

bool bw_map_is_yaml(const bw_map *map)
{
    return map->is_yaml;
}

uint64_t bw_map_hash(const bw_map *map)
{
    return map->hash;
}

bw_box bw_map_model_bounds(const bw_map *map, int32_t model)
{
    assert(model >= 0 && model < map->geometry.models.count);
    return map->geometry.models.items[model].bounds;
}

bw_map_census bw_map_count(const bw_map *map)
{
    bw_map_census census = { .models = map->geometry.models.count,
                             .entities = map->entities.count,
                             .clusters = bw_imax(map->visibility.cluster_count, 1) };
    for (int32_t i = 0; i < map->geometry.pieces.count; i++) {
        const bw_piece *piece = &map->geometry.pieces.items[i];
        census.facets += piece->is_facet ? 1 : 0;
        census.contents |= piece->contents & BW_KNOWN_CONTENTS;
    }
    census.brushes = map->geometry.pieces.count - census.facets;
    return census;
}
