/* Which empty space players can get to. The rest, above all the outside of a closed map, is neither
 * drawn nor lit. Ramps count as empty, which can only keep too much. */
#include <stdlib.h>

#include "world/compile/stages.h"

enum { MAX_CELLS = 1 << 20 };
/** The tree has this much of the outside round the map. */
static const float outside_margin = 64;

typedef BW_LIST(bw_box) boxes;
typedef BW_LIST(int32_t) indices;

typedef struct unsorted_cell {
    int32_t cell;
    boxes solids; /**< Those that reach into it. */
} unsorted_cell;

static int axes_overlapping(bw_box a, bw_box b)
{
    return (a.min.x < b.max.x && a.max.x > b.min.x) + (a.min.y < b.max.y && a.max.y > b.min.y) +
           (a.min.z < b.max.z && a.max.z > b.min.z);
}

static bool is_filled(bw_box cell, const boxes *solids)
{
    for (int32_t i = 0; i < solids->count; i++)
        if (bw_box_holds(solids->items[i], cell.min) && bw_box_holds(solids->items[i], cell.max))
            return true;
    return false;
}

/** Cuts the cell along the side of a solid that leaves the most in its smaller half. */
static void halve(bw_box cell, const boxes *solids, bw_box halves[2])
{
    float most = 0;
    for (int32_t i = 0; i < solids->count; i++) {
        for (int side = 0; side < BW_BOX_SIDES; side++) {
            const int axis = side / 2;
            const float at = bw_along(side % 2 ? solids->items[i].max : solids->items[i].min, axis);
            const float smaller =
                bw_min(at - bw_along(cell.min, axis), bw_along(cell.max, axis) - at);
            if (smaller > most) {
                most = smaller;
                halves[0] = (bw_box){ cell.min, bw_with(cell.max, axis, at) };
                halves[1] = (bw_box){ bw_with(cell.min, axis, at), cell.max };
            }
        }
    }
}

static boxes those_within(const boxes *all, bw_box cell)
{
    boxes found = { 0 };
    for (int32_t i = 0; i < all->count; i++)
        if (axes_overlapping(all->items[i], cell) == 3)
            BW_PUSH(found, all->items[i]);
    return found;
}

static void sort_space(bw_compilation *work)
{
    const bw_brush_model *world = &work->models.items[0];
    unsorted_cell root = { 0 };
    for (const bw_brush *at = work->brushes.items; at < work->brushes.items + world->brush_count;
         at++)
        if (at->contents == BW_SOLID && at->side_count == BW_BOX_SIDES)
            BW_PUSH(root.solids, at->bounds);
    BW_PUSH(work->cells, (bw_cell){ .bounds = bw_box_grown(world->bounds, outside_margin) });
    BW_LIST(unsorted_cell) waiting = { 0 };
    BW_PUSH(waiting, root);
    while (waiting.count > 0) {
        const unsorted_cell next = waiting.items[--waiting.count];
        bw_cell *cell = &work->cells.items[next.cell];
        cell->is_solid = is_filled(cell->bounds, &next.solids);
        if (!cell->is_solid && next.solids.count > 0 && work->cells.count < MAX_CELLS) {
            bw_box halves[2] = { 0 };
            halve(cell->bounds, &next.solids, halves);
            cell->children = work->cells.count;
            for (int i = 0; i < BW_COUNT(halves); i++) {
                BW_PUSH(waiting, (unsorted_cell){ work->cells.count,
                                                  those_within(&next.solids, halves[i]) });
                BW_PUSH(work->cells, (bw_cell){ .bounds = halves[i] });
            }
        }
        free(next.solids.items);
    }
    free(waiting.items);
}

/** Lists the empty leaves that meet the box, and overlap it along at least so many axes. */
static indices leaves_at(const bw_compilation *work, bw_box box, int axes)
{
    indices found = { 0 };
    indices waiting = { 0 };
    BW_PUSH(waiting, 0);
    while (waiting.count > 0) {
        const int32_t index = waiting.items[--waiting.count];
        const bw_cell *cell = &work->cells.items[index];
        if (cell->is_solid || !bw_boxes_meet(cell->bounds, box))
            continue;
        if (cell->children) {
            BW_PUSH(waiting, cell->children);
            BW_PUSH(waiting, cell->children + 1);
        } else if (axes_overlapping(cell->bounds, box) >= axes) {
            BW_PUSH(found, index);
        }
    }
    free(waiting.items);
    return found;
}

/** Returns whether the point is in empty space. */
static bool flood_from(bw_compilation *work, bw_vec3 point)
{
    point = bw_box_nearest(work->cells.items[0].bounds, point);
    indices waiting = leaves_at(work, (bw_box){ point, point }, 0);
    const bool is_empty = waiting.count > 0;
    while (waiting.count > 0) {
        bw_cell *cell = &work->cells.items[waiting.items[--waiting.count]];
        if (cell->is_reached)
            continue;
        cell->is_reached = true;
        const indices neighbours = leaves_at(work, cell->bounds, 2);
        for (int32_t i = 0; i < neighbours.count; i++)
            BW_PUSH(waiting, neighbours.items[i]);
        free(neighbours.items);
    }
    free(waiting.items);
    return is_empty;
}

bool bw_space_is_reached(const bw_compilation *work, bw_box box)
{
    const bw_box all = work->cells.items[0].bounds;
    box = (bw_box){ bw_box_nearest(all, box.min), bw_box_nearest(all, box.max) };
    const indices leaves = leaves_at(work, box, 0);
    bool is_reached = false;
    for (int32_t i = 0; i < leaves.count; i++)
        is_reached = is_reached || work->cells.items[leaves.items[i]].is_reached;
    free(leaves.items);
    return is_reached;
}

void bw_find_space(bw_compilation *work)
{
    sort_space(work);
    bool is_anywhere = false;
    for (int32_t i = 1; i < work->map->entities.count; i++) {
        const bw_entity *entity = &work->map->entities.items[i];
        if (bw_entity_text(entity, "origin") && !bw_entity_text(entity, "model") &&
            !bw_is_a(entity, "light"))
            is_anywhere = flood_from(work, bw_entity_vector(entity, "origin")) || is_anywhere;
    }
    const bw_vec3 outside = work->cells.items[0].bounds.max;
    if (!is_anywhere)
        flood_from(work, outside);
    work->is_open = bw_space_is_reached(work, (bw_box){ outside, outside });
}
