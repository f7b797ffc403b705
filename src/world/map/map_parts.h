/* What a map is made of, for the files that load and query one. Private to this folder. */
#ifndef BW_WORLD_MAP_MAP_PARTS_H
#define BW_WORLD_MAP_MAP_PARTS_H

#include "world/collision/geometry.h"
#include "world/map/entity.h"

/** A node of the tree that sorts points into clusters. */
typedef struct bw_bsp_node {
    bw_plane plane;
    int32_t children[2]; /**< In front and behind: a later fork, or for cluster c, -2 - c. */
} bw_bsp_node;

/** All zero in a map that has none. */
typedef struct bw_visibility {
    const bw_bsp_node *forks;
    /** For each cell of a lattice over the map, the fork from which a point in it may be sorted. */
    const int32_t *starts;
    bw_vec3 corner, cells_a_unit;
    const uint8_t *rows;
    int32_t cluster_count, row_bytes;
} bw_visibility;

struct bw_map {
    bw_geometry geometry;
    bw_visibility visibility;
    bw_entities entities; /**< The first is the world's own. */
    const char *name;
    uint64_t hash;
    bool is_yaml;
    bw_pool pool;
};

/** An empty map, for a loader to fill from `data`. */
bw_map *bw_map_begin(const char *name, const void *data, size_t size);
/** Fills in the lattice, once the map has its models and forks. */
void bw_map_index_forks(bw_map *map);

#endif
