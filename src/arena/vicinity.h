/* Which of many fixed boxes might hold a point, without looking at each of them. */
#ifndef BW_ARENA_VICINITY_H
#define BW_ARENA_VICINITY_H

#include "base/memory.h"
#include "base/vec.h"

/** Space is cut into slabs along each axis, and each slab has a bit for every box that meets it. */
typedef struct bw_vicinity {
    bw_vec3 corner, slabs_per_unit;
    int32_t words; /**< In a slab. */
    uint64_t *bits;
} bw_vicinity;

/** Makes room for `count` boxes. Boxes and points outside `extent` work too, only less quickly. */
bw_vicinity bw_vicinity_make(bw_pool *pool, bw_box extent, int32_t count);
void bw_vicinity_clear(bw_vicinity *vicinity);
void bw_vicinity_add(bw_vicinity *vicinity, int32_t index, bw_box box);
/** The lowest index from `first` up whose box might hold `point`, or BW_NONE. */
int32_t bw_vicinity_next(const bw_vicinity *vicinity, bw_vec3 point, int32_t first);

#endif
