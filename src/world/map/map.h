/* A loaded map: its solids, its visibility data and its entities as written. It never changes, so
 * any number of threads may share one. */
#ifndef BW_WORLD_MAP_MAP_H
#define BW_WORLD_MAP_MAP_H

#include <stddef.h>
#include <stdint.h>

#include "base/error.h"
#include "base/vec.h"

typedef struct bw_map bw_map;

/** A larger .bsp is refused. */
enum { BW_MAX_BSP_BYTES = 128 * 1024 * 1024 };

/** Counts only what can be collided with or stood in. */
typedef struct bw_map_census {
    int32_t brushes, facets, models, entities, clusters;
    uint32_t contents; /**< Every kind found anywhere. */
} bw_map_census;

/* In both of these, `name` is what results and messages call the map, and `data` is not kept. */
BW_MUST_CHECK bool bw_map_from_bsp(const char *name, const void *data, size_t size, bw_map **out,
                                   bw_error *err);
/** Reads the format of data/maps. */
BW_MUST_CHECK bool bw_map_from_yaml(const char *name, const char *data, size_t size, bw_map **out,
                                    bw_error *err);
void bw_map_destroy(bw_map *map); /**< Accepts NULL. */
/** A quick look at a .bsp, which need not be sound: false only if it has no fog. */
bool bw_bsp_may_have_fog(const void *data, size_t size);

const char *bw_map_name(const bw_map *map);
/** Whether it was read from YAML, and so must be compiled before the engine can load it. */
bool bw_map_is_yaml(const bw_map *map);
/** A fingerprint of the file's content. */
uint64_t bw_map_hash(const bw_map *map);
/** Model 0 is the world; the others belong to doors, triggers and the like. */
bw_box bw_map_model_bounds(const bw_map *map, int32_t model);
bw_map_census bw_map_count(const bw_map *map);

/** The visibility cluster that holds `point`, or BW_NONE in solid. A map without visibility data
 * is one cluster. */
int32_t bw_map_cluster(const bw_map *map, bw_vec3 point);
/** False only if nothing in cluster `to` can be seen from `from`. BW_NONE rules nothing out. */
bool bw_map_may_see(const bw_map *map, int32_t from, int32_t to);

#endif
