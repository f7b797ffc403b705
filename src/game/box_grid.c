#include "game/box_grid.h"

#include <string.h>

enum { AXES = 3, SLABS = 128, WORD_BITS = 64 };

/** For each axis, which of all the slabs a point is in. */
typedef struct cell {
    int32_t slab[AXES];
} cell;

static int32_t slab_at(float offset, float slabs_per_unit)
{
    return (int32_t)bw_clamp(offset * slabs_per_unit, 0, SLABS - 1);
}

static cell cell_at(const bw_box_grid *box_grid, bw_vec3 point)
{
    const bw_vec3 offset = bw_sub(point, box_grid->corner);
    return (cell){ { slab_at(offset.x, box_grid->slabs_per_unit.x),
                     slab_at(offset.y, box_grid->slabs_per_unit.y) + SLABS,
                     slab_at(offset.z, box_grid->slabs_per_unit.z) + 2 * SLABS } };
}

bw_box_grid bw_box_grid_make(bw_pool *pool, bw_box extent, int32_t count)
{
    const bw_vec3 size = bw_highest(bw_sub(extent.max, extent.min), bw_v3(1, 1, 1));
    const int32_t words = count / WORD_BITS + 1;
    const int32_t all_words = AXES * SLABS * words;
    return (bw_box_grid){ .corner = extent.min,
                          .slabs_per_unit = { SLABS / size.x, SLABS / size.y, SLABS / size.z },
                          .words = words,
                          .bits = BW_POOL_NEW(pool, uint64_t, all_words) };
}

void bw_box_grid_clear(bw_box_grid *box_grid)
{
    memset(box_grid->bits, 0, (size_t)box_grid->words * AXES * SLABS * sizeof *box_grid->bits);
}

void bw_box_grid_add(bw_box_grid *box_grid, int32_t index, bw_box box)
{
    const cell low = cell_at(box_grid, box.min);
    const cell high = cell_at(box_grid, box.max);
    const uint64_t bit = UINT64_C(1) << (uint32_t)(index % WORD_BITS);
    for (int32_t axis = 0; axis < AXES; axis++)
        for (int32_t slab = low.slab[axis]; slab <= high.slab[axis]; slab++)
            box_grid->bits[slab * box_grid->words + index / WORD_BITS] |= bit;
}

int32_t bw_box_grid_next(const bw_box_grid *box_grid, bw_vec3 point, int32_t first)
{
    const cell at = cell_at(box_grid, point);
    uint64_t wanted = UINT64_MAX << (uint32_t)(first % WORD_BITS);
    for (int32_t word = first / WORD_BITS; word < box_grid->words; word++) {
        for (int32_t axis = 0; axis < AXES; axis++)
            wanted &= box_grid->bits[at.slab[axis] * box_grid->words + word];
        if (wanted)
            return word * WORD_BITS + __builtin_ctzll(wanted);
        wanted = UINT64_MAX;
    }
    return BW_NONE;
}
