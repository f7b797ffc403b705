/* Which of many fixed boxes might hold a point, without looking at each of them. */
#ifndef BW_GAME_BOX_GRID_H
#define BW_GAME_BOX_GRID_H

#include "base/memory.h"
#include "base/vec.h"

/** Space is cut into slabs along each axis, and each slab has a bit for every box that meets it. */
typedef struct bw_box_grid {
    bw_vec3 corner, slabs_per_unit;
    int32_t words; /**< In a slab. */
    uint64_t *bits;
} bw_box_grid;

/** Makes room for `count` boxes. Boxes and points outside `extent` work too, only less quickly. */
bw_box_grid bw_box_grid_make(bw_pool *pool, bw_box extent, int32_t count);
void bw_box_grid_clear(bw_box_grid *box_grid);
void bw_box_grid_add(bw_box_grid *box_grid, int32_t index, bw_box box);
/** The lowest index from `first` up whose box might hold `point`, or BW_NONE. */
int32_t bw_box_grid_next(const bw_box_grid *box_grid, bw_vec3 point, int32_t first);

#endif
