#include "base/octree.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

enum {
    OCTANTS = 8,
    /* Splitting at the mean keeps a tree far shallower than this, unless the points' spacing grows
     * exponentially. Whatever is left at this depth is searched one by one, so that a search needs
     * only a small fixed stack. */
    DEEPEST = 24,
    /* So few are quicker to try one by one. */
    FEW = 32,
};

typedef struct site {
    bw_vec3 point;
    int32_t index;
} site;

typedef struct node {
    bw_box bounds;        /* Of this node's sites and all beneath it. */
    int32_t first, count; /* Its own sites: once split, only the one that split it. */
    int32_t first_child, child_count;
    int32_t depth;
} node;

struct bw_octree {
    site *sites;
    node *nodes;
    int32_t node_count;
};

static void add_node(bw_octree *tree, int32_t first, int32_t count, int32_t depth)
{
    const site *sites = &tree->sites[first];
    bw_box bounds = { sites[0].point, sites[0].point };
    for (int32_t i = 1; i < count; i++)
        bounds = bw_box_union(bounds, (bw_box){ sites[i].point, sites[i].point });
    tree->nodes[tree->node_count++] =
        (node){ .bounds = bounds, .first = first, .count = count, .depth = depth };
}

/* Sites stay in order of index, so of several in one place this finds the lowest. */
static site nearest_the_mean(const site *sites, int32_t count)
{
    bw_vec3 mean = { 0 };
    for (int32_t i = 0; i < count; i++)
        mean = bw_advance(mean, sites[i].point, 1 / (float)count);

    site best = sites[0];
    for (int32_t i = 1; i < count; i++)
        if (bw_distance_squared(sites[i].point, mean) < bw_distance_squared(best.point, mean))
            best = sites[i];
    return best;
}

/* BW_NONE for the centre's own place: a repeat of it can never win a search, so it is left out. */
static int32_t octant_of(bw_vec3 point, bw_vec3 centre)
{
    if (point.x == centre.x && point.y == centre.y && point.z == centre.z)
        return BW_NONE;
    return (point.x > centre.x ? 1 : 0) + (point.y > centre.y ? 2 : 0) +
           (point.z > centre.z ? 4 : 0);
}

static void split(bw_octree *tree, node *parent, site *unsorted)
{
    memcpy(unsorted, &tree->sites[parent->first], (size_t)parent->count * sizeof *unsorted);
    const site centre = nearest_the_mean(unsorted, parent->count);
    int32_t next = parent->first;
    tree->sites[next++] = centre;

    parent->first_child = tree->node_count;
    for (int32_t octant = 0; octant < OCTANTS; octant++) {
        const int32_t first = next;
        for (int32_t i = 0; i < parent->count; i++)
            if (octant_of(unsorted[i].point, centre.point) == octant)
                tree->sites[next++] = unsorted[i];
        if (next > first)
            add_node(tree, first, next - first, parent->depth + 1);
    }
    parent->child_count = tree->node_count - parent->first_child;
    parent->count = 1;
}

bw_octree *bw_octree_create(const bw_vec3 *points, int32_t count)
{
    bw_octree *tree = BW_NEW(bw_octree, 1);
    if (count == 0)
        return tree;

    tree->sites = BW_NEW(site, count);
    tree->nodes = BW_NEW(node, count);
    for (int32_t i = 0; i < count; i++)
        tree->sites[i] = (site){ points[i], i };

    site *scratch = BW_NEW(site, count);
    add_node(tree, 0, count, 0);
    for (int32_t i = 0; i < tree->node_count && tree->nodes[i].depth < DEEPEST; i++)
        if (tree->nodes[i].count > FEW)
            split(tree, &tree->nodes[i], scratch);
    free(scratch);
    return tree;
}

void bw_octree_destroy(bw_octree *tree)
{
    if (!tree)
        return;
    free(tree->sites);
    free(tree->nodes);
    free(tree);
}

typedef struct candidate {
    int32_t index;
    float distance_squared;
} candidate;

/* Floats that are not negative sort as their bits do, so one number orders by distance and then by
 * index, and the least is found without a branch. */
static uint64_t rank_of(float distance_squared, int32_t index)
{
    uint32_t bits;
    memcpy(&bits, &distance_squared, sizeof bits);
    return (uint64_t)bits << 32U | (uint32_t)index;
}

static candidate best_in_node(const bw_octree *tree, const node *at, bw_vec3 point, candidate best)
{
    uint64_t least =
        best.index == BW_NONE ? UINT64_MAX : rank_of(best.distance_squared, best.index);
    for (int32_t i = at->first; i < at->first + at->count; i++) {
        const site *own = &tree->sites[i];
        const float distance = bw_distance_squared(own->point, point);
        const uint64_t rank = rank_of(distance, own->index);
        least = rank < least ? rank : least;
    }
    const uint32_t bits = (uint32_t)(least >> 32U);
    memcpy(&best.distance_squared, &bits, sizeof bits);
    best.index = (int32_t)(uint32_t)least;
    return best;
}

/* Lists the children that the sphere touches, nearest last, and returns how many. One that it only
 * grazes may still hold a tie with a lower index. */
static int32_t list_children(const bw_octree *tree, const node *at, bw_vec3 point,
                             float radius_squared, candidate *list)
{
    int32_t count = 0;
    for (int32_t i = at->first_child; i < at->first_child + at->child_count; i++) {
        const float gap = bw_distance_squared(bw_box_nearest(tree->nodes[i].bounds, point), point);
        if (gap > radius_squared)
            continue;
        int32_t place = count++;
        for (; place > 0 && list[place - 1].distance_squared < gap; place--)
            list[place] = list[place - 1];
        list[place] = (candidate){ i, gap };
    }
    return count;
}

int32_t bw_octree_nearest(const bw_octree *tree, bw_vec3 point)
{
    candidate best = { BW_NONE, INFINITY };
    candidate waiting[OCTANTS * DEEPEST];
    int32_t count = 0;
    if (tree->node_count > 0)
        waiting[count++] = (candidate){ 0, 0 };

    while (count > 0) {
        const candidate next = waiting[--count];
        if (next.distance_squared > best.distance_squared)
            continue;
        const node *at = &tree->nodes[next.index];
        best = best_in_node(tree, at, point, best);
        count += list_children(tree, at, point, best.distance_squared, &waiting[count]);
    }
    return best.index;
}
