/* Builds four-way bounding-volume trees, top down, by the surface area heuristic. */
#include <stdlib.h>

#include "world/collision/geometry.h"

enum {
    BINS = 16,
    /* Pieces are sorted along x, y and z, and also by size: a floor that spans the map would
     * otherwise swell every node on the way down to it. */
    KEYS = 4,
    /* From here on ranges are halved, which ends within the depth limit whatever the map. */
    LAST_FREE_DEPTH = BW_MAX_TREE_DEPTH - 20
};

typedef struct extent {
    bw_lanes min, max;
} extent;

typedef struct leaf {
    extent bounds;
    bw_lanes keys;
    uint32_t contents;
    int32_t piece;
} leaf;

typedef struct range {
    leaf *leaves;
    int32_t count;
    extent bounds;
    uint32_t contents;
} range;

typedef struct bin {
    extent bounds;
    int32_t count;
} bin;

/** Leaves whose `key` falls in a bin below `bin` go to the first half. */
typedef struct cut {
    int key, bin;
    float cost;
} cut;

typedef struct binning {
    bw_lanes lowest, scale;
} binning;

/** A node that is in the list but not yet filled. */
typedef struct task {
    range range;
    int32_t node, depth;
} task;

static extent nothing(void)
{
    return (extent){ bw_lanes_all(BW_FAR), bw_lanes_all(-BW_FAR) };
}

static extent joined(extent a, extent b)
{
    return (extent){ bw_lanes_min(a.min, b.min), bw_lanes_max(a.max, b.max) };
}

static float area(extent bounds)
{
    const bw_lanes size = bounds.max - bounds.min;
    return size[0] * size[1] + size[1] * size[2] + size[2] * size[0];
}

static range range_of(leaf *leaves, int32_t count)
{
    range made = { leaves, count, nothing(), 0 };
    for (int32_t i = 0; i < count; i++) {
        made.bounds = joined(made.bounds, leaves[i].bounds);
        made.contents |= leaves[i].contents;
    }
    return made;
}

static binning binning_of(const range *whole)
{
    extent keys = nothing();
    for (int32_t i = 0; i < whole->count; i++)
        keys = joined(keys, (extent){ whole->leaves[i].keys, whole->leaves[i].keys });
    /* The extra unit keeps the highest key inside the last bin, and equal keys from dividing by
     * zero. */
    return (binning){ keys.min, (float)BINS / (keys.max - keys.min + 1) };
}

static int bin_of(const binning *bins, const leaf *item, int key)
{
    return bw_imin((int)((item->keys[key] - bins->lowest[key]) * bins->scale[key]), BINS - 1);
}

static bin merged(bin a, bin b)
{
    return (bin){ joined(a.bounds, b.bounds), a.count + b.count };
}

static void try_key(const range *whole, const binning *bins, int key, cut *best)
{
    bin filled[BINS];
    for (int b = 0; b < BINS; b++)
        filled[b] = (bin){ nothing(), 0 };
    for (int32_t i = 0; i < whole->count; i++) {
        bin *into = &filled[bin_of(bins, &whole->leaves[i], key)];
        *into = merged(*into, (bin){ whole->leaves[i].bounds, 1 });
    }
    bin above[BINS];
    above[BINS - 1] = filled[BINS - 1];
    for (int b = BINS - 2; b > 0; b--)
        above[b] = merged(above[b + 1], filled[b]);

    bin below = filled[0];
    for (int b = 1; b < BINS && above[b].count > 0; b++) {
        const float cost =
            area(below.bounds) * (float)below.count + area(above[b].bounds) * (float)above[b].count;
        if (below.count > 0 && cost < best->cost)
            *best = (cut){ key, b, cost };
        below = merged(below, filled[b]);
    }
}

/** Reorders the leaves about their best cut, and returns how many come before it. */
static int32_t partition(const range *whole)
{
    const binning bins = binning_of(whole);
    cut best = { .key = BW_NONE, .cost = INFINITY };
    for (int key = 0; key < KEYS; key++)
        try_key(whole, &bins, key, &best);
    if (best.key == BW_NONE)
        return whole->count / 2;

    int32_t before = 0;
    for (int32_t i = 0; i < whole->count; i++) {
        const leaf item = whole->leaves[i];
        if (bin_of(&bins, &item, best.key) < best.bin) {
            whole->leaves[i] = whole->leaves[before];
            whole->leaves[before++] = item;
        }
    }
    return before;
}

static int widest_part(const range *parts, int count)
{
    int widest = BW_NONE;
    for (int i = 0; i < count; i++)
        if (parts[i].count > 1 &&
            (widest == BW_NONE || area(parts[i].bounds) > area(parts[widest].bounds)))
            widest = i;
    return widest;
}

/** Splits the task's range into up to four parts, and returns how many. */
static int split(const task *job, range parts[BW_LANES])
{
    int count = 1;
    parts[0] = job->range;
    for (; count < BW_LANES; count++) {
        const int widest = widest_part(parts, count);
        if (widest == BW_NONE)
            break;
        const range whole = parts[widest];
        const bool halve = job->range.count <= BW_LANES || job->depth >= LAST_FREE_DEPTH;
        const int32_t before = halve ? whole.count / 2 : partition(&whole);
        parts[widest] = range_of(whole.leaves, before);
        parts[count] = range_of(whole.leaves + before, whole.count - before);
    }
    return count;
}

static int32_t new_node(bw_geometry *geometry)
{
    BW_PUSH(geometry->nodes, (bw_tree_node){ 0 });
    return geometry->nodes.count - 1;
}

static void set_child(bw_tree_node *node, int lane, const range *part, int32_t child)
{
    for (int side = 0; side < BW_BOX_SIDES; side += 2) {
        node->bounds[side][lane] = part->bounds.min[side / 2] - BW_TREE_PADDING;
        node->bounds[side + 1][lane] = part->bounds.max[side / 2] + BW_TREE_PADDING;
    }
    node->contents[lane] = (int32_t)part->contents;
    node->children[lane] = child;
}

static int32_t grow(bw_geometry *geometry, range all)
{
    task waiting[BW_MAX_TREE_DEPTH * BW_LANES];
    const int32_t root = new_node(geometry);
    waiting[0] = (task){ all, root, 0 };
    for (int count = 1; count > 0;) {
        const task job = waiting[--count];
        range parts[BW_LANES];
        const int part_count = split(&job, parts);
        for (int lane = 0; lane < part_count; lane++) {
            const range *part = &parts[lane];
            const int32_t child = part->count > 1 ? new_node(geometry) : -1 - part->leaves->piece;
            set_child(&geometry->nodes.items[job.node], lane, part, child);
            if (child >= 0)
                waiting[count++] = (task){ *part, child, job.depth + 1 };
        }
    }
    return root;
}

int32_t bw_tree_build(bw_geometry *geometry, const bw_model *model, uint32_t mask)
{
    leaf *leaves = BW_NEW(leaf, model->piece_count);
    int32_t count = 0;
    for (int32_t i = model->first_piece; i < model->first_piece + model->piece_count; i++) {
        const bw_piece *piece = &geometry->pieces.items[i];
        if (!(piece->contents & mask))
            continue;
        const extent bounds = { piece->min, piece->max };
        const bw_vec3 centre = bw_box_centre(bw_piece_bounds(piece));
        leaves[count++] =
            (leaf){ bounds, bw_lanes_of(centre, sqrtf(area(bounds))), piece->contents, i };
    }
    const int32_t root = count > 0 ? grow(geometry, range_of(leaves, count)) : BW_NONE;
    free(leaves);
    return root;
}
