/* The tree by which the engine finds the brushes and faces near a place. Every leaf is in one
 * cluster and one area, so that everything may be seen and heard, as it may in the YAML map. */
#include <stdlib.h>

#include "world/compile/lumps.h"

/** The engine looks at no more than 64 faces when it puts a mark on a wall. */
enum { LEAF_FACES = 32 };
static const float smallest_split = 256;

/* A player who meets two brushes at once slides along the one found first: in the arena, the
 * earlier. The engine agrees if the first leaf that it searches lists both, so a leaf lists every
 * brush that a player in it could touch in one step. */
static const float brush_reach = 128;

typedef struct item {
    int32_t index;
    bw_box bounds;
} item;

typedef BW_LIST(item) items;

static items those_in(const items *all, bw_box box)
{
    items found = { 0 };
    for (int32_t i = 0; i < all->count; i++)
        if (bw_boxes_meet(all->items[i].bounds, box))
            BW_PUSH(found, all->items[i]);
    return found;
}

static void put_bounds(bw_text *lump, bw_box box)
{
    box = bw_box_grown(box, 1);
    BW_PUT_INTS(lump, bw_round(box.min.x), bw_round(box.min.y), bw_round(box.min.z),
                bw_round(box.max.x), bw_round(box.max.y), bw_round(box.max.z));
}

static void put_list(bw_lumps *lumps, bw_lump_id id, const items *list)
{
    BW_PUT_INTS(&lumps->bytes[BW_LUMP_LEAVES], bw_lump_count(lumps, id), list->count);
    for (int32_t i = 0; i < list->count; i++)
        bw_put_int(&lumps->bytes[id], list->items[i].index);
}

static int32_t put_leaf(bw_lumps *lumps, bw_box box, const items *faces, const items *brushes)
{
    const int32_t leaf = bw_lump_count(lumps, BW_LUMP_LEAVES);
    BW_PUT_INTS(&lumps->bytes[BW_LUMP_LEAVES], 0, 0);
    put_bounds(&lumps->bytes[BW_LUMP_LEAVES], box);
    put_list(lumps, BW_LUMP_LEAF_SURFACES, faces);
    put_list(lumps, BW_LUMP_LEAF_BRUSHES, brushes);
    return -1 - leaf;
}

/** Returns the number by which a parent refers to it. */
// NOLINTNEXTLINE(misc-no-recursion): each level halves the box, down to smallest_split.
static int32_t put_node(bw_lumps *lumps, bw_box box, const items *faces, const items *brushes)
{
    const bw_vec3 size = bw_sub(box.max, box.min);
    const int axis = bw_main_axis(size);
    const int32_t node = bw_lump_count(lumps, BW_LUMP_NODES);
    int32_t small_faces = 0; /* Splitting does not get rid of a face that spans the box. */
    for (int32_t i = 0; i < faces->count; i++) {
        const bw_box face = faces->items[i].bounds;
        small_faces += bw_distance(face.min, face.max) < bw_length(size) ? 1 : 0;
    }
    if (node > 0 && (small_faces <= LEAF_FACES || bw_along(size, axis) < smallest_split))
        return put_leaf(lumps, box, faces, brushes);

    const float middle = bw_along(bw_box_centre(box), axis);
    const bw_box halves[] = { { bw_with(box.min, axis, middle), box.max },
                              { box.min, bw_with(box.max, axis, middle) } };
    bw_text *nodes = &lumps->bytes[BW_LUMP_NODES];
    bw_put_int(nodes, bw_put_plane(lumps, (bw_plane){ bw_axis(axis), middle }));
    const int32_t children_at = nodes->length;
    BW_PUT_INTS(nodes, 0, 0);
    put_bounds(nodes, box);
    for (int side = 0; side < BW_COUNT(halves); side++) {
        const items its_faces = those_in(faces, halves[side]);
        const items its_brushes = those_in(brushes, halves[side]);
        const int32_t child = put_node(lumps, halves[side], &its_faces, &its_brushes);
        bw_set_int(nodes->chars + children_at + sizeof child * (size_t)side, child);
        free(its_faces.items);
        free(its_brushes.items);
    }
    return node;
}

void bw_write_tree(const bw_compilation *work, bw_lumps *lumps)
{
    const bw_brush_model *world = &work->models.items[0];
    bw_box all = world->bounds;
    items faces = { 0 };
    items brushes = { 0 };
    for (int32_t i = 0; i < work->faces.count && work->faces.items[i].model == 0; i++) {
        BW_PUSH(faces, (item){ i, bw_polygon_bounds(&work->faces.items[i].polygon) });
        all = bw_box_union(all, faces.items[i].bounds);
    }
    for (int32_t i = 0; i < world->brush_count; i++)
        BW_PUSH(brushes, (item){ i, bw_box_grown(work->brushes.items[i].bounds, brush_reach) });
    put_node(lumps, all, &faces, &brushes);
    free(faces.items);
    free(brushes.items);
}
