/* Walks down a tree: along a sweep, or into a region. Private to this folder. */
#ifndef BW_WORLD_COLLISION_DESCENT_H
#define BW_WORLD_COLLISION_DESCENT_H

#include "world/collision/sweep.h"

/** Which trees to walk, and for what. */
typedef struct bw_descent {
    const bw_geometry *geometry;
    int32_t root; /**< May be BW_NONE. */
    uint32_t mask;
} bw_descent;

static inline bw_descent bw_descent_of(const bw_geometry *geometry, int32_t model, uint32_t mask)
{
    return (bw_descent){ geometry, bw_model_root(&geometry->models.items[model], mask), mask };
}

bw_contact bw_first_contact(bw_descent descent, const bw_sweep *sweep);
/** Any piece that the sweep meets, or NULL where bw_first_contact would find none. */
const bw_piece *bw_any_contact(bw_descent descent, const bw_sweep *sweep);
/** Lists the pieces whose padded bounds meet the region, and returns how many; BW_NONE if there
 * are more than `room`. */
int32_t bw_pieces_within(bw_descent descent, bw_box region, const bw_piece **pieces, int32_t room);
/** The contents of every brush that holds `point`. */
uint32_t bw_contents_within(bw_descent descent, bw_vec3 point);

#endif
