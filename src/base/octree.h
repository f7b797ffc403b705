/* Finds the nearest of a fixed set of points without looking at them all. */
#ifndef BW_BASE_OCTREE_H
#define BW_BASE_OCTREE_H

#include <stdint.h>

#include "base/vec.h"

typedef struct bw_octree bw_octree;

/** Copies `points`, which must be finite and may repeat. `count` may be 0. */
bw_octree *bw_octree_create(const bw_vec3 *points, int32_t count);
void bw_octree_destroy(bw_octree *tree); /**< Accepts NULL. */

/** The index of the nearest point, or BW_NONE when there are none. Ties go to the lowest index.
 * Allocates nothing. */
int32_t bw_octree_nearest(const bw_octree *tree, bw_vec3 point);

#endif
