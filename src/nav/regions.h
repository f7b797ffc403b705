/* Items near each other form a cluster, and all of space belongs to the nearest one. Stretches with
 * no item get an empty cluster at their landmark. */
#ifndef BW_NAV_REGIONS_H
#define BW_NAV_REGIONS_H

#include "base/octree.h"
#include "nav/nav.h"

typedef struct bw_region {
    bw_vec3 centre;
    int32_t place;
    bool walkable; /**< Its place is dry, harmless floor that leads back to the rest of the map. */
    int32_t first_spot, spot_count; /**< Within `spots`. */
} bw_region;

typedef struct bw_regions {
    bw_region *items;
    int32_t count;
    int32_t *spots;
    bw_octree *tree;
} bw_regions;

/** Quick, and so never cached. */
bw_regions bw_regions_of(const bw_nav *nav);
void bw_regions_free(bw_regions *regions);

/** BW_NONE only if there are no regions. */
static inline int32_t bw_region_at(const bw_regions *regions, bw_vec3 point)
{
    return bw_octree_nearest(regions->tree, point);
}

#endif
