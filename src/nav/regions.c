#include <stdlib.h>

#include "nav/follow/route.h"

/* Near as the crow flies is not enough: there may be a wall or a storey between. */
static bool are_neighbours(const bw_nav *nav, int32_t a, int32_t b)
{
    const bw_place *first = &nav->places[nav->spot_places[a]];
    const bw_place *second = &nav->places[nav->spot_places[b]];
    const float gap = nav->settings.survey.cluster_gap;
    const float seconds = nav->settings.survey.cluster_detour * gap / nav->movement.run_speed;
    return bw_distance(first->origin, second->origin) <= gap &&
           bw_nav_seconds(nav, first->node, nav->spot_places[b]) <= seconds &&
           bw_nav_seconds(nav, second->node, nav->spot_places[a]) <= seconds;
}

static bw_region region_at_place(const bw_nav *nav, int32_t place)
{
    const bw_node *node = &nav->nodes[nav->places[place].node];
    return (bw_region){ nav->places[place].origin, place,
                        .walkable = node->kind == BW_NODE_FLOOR && node->mover == BW_NONE &&
                                    bw_node_is_safe(node) };
}

/* Gathers every spot chained to `seed`, and centres the cluster on the one nearest their mean. */
static bw_region gather(const bw_nav *nav, int32_t seed, bool *taken, int32_t *spots, int32_t first)
{
    int32_t end = first;
    bw_vec3 sum = { 0 };
    spots[end++] = seed;
    taken[seed] = true;
    for (int32_t at = first; at < end; at++) {
        sum = bw_add(sum, nav->level->spots[spots[at]].origin);
        for (int32_t spot = seed + 1; spot < nav->level->spot_count; spot++) {
            if (!taken[spot] && nav->spot_places[spot] != BW_NONE &&
                are_neighbours(nav, spots[at], spot)) {
                taken[spot] = true;
                spots[end++] = spot;
            }
        }
    }
    const bw_vec3 mean = bw_scale(sum, 1 / (float)(end - first));
    int32_t middle = seed;
    for (int32_t at = first; at < end; at++)
        if (bw_distance(nav->level->spots[spots[at]].origin, mean) <
            bw_distance(nav->level->spots[middle].origin, mean))
            middle = spots[at];
    bw_region region = region_at_place(nav, nav->spot_places[middle]);
    region.first_spot = first;
    region.spot_count = end - first;
    return region;
}

bw_regions bw_regions_of(const bw_nav *nav)
{
    const int32_t spot_count = nav->level->spot_count;
    bw_regions regions = { .items = BW_NEW(bw_region, spot_count + nav->landmark_count),
                           .spots = BW_NEW(int32_t, spot_count) };
    bool *taken = BW_NEW(bool, spot_count);
    for (int32_t spot = 0, used = 0; spot < spot_count; spot++) {
        if (!taken[spot] && nav->spot_places[spot] != BW_NONE) {
            regions.items[regions.count] = gather(nav, spot, taken, regions.spots, used);
            used += regions.items[regions.count++].spot_count;
        }
    }
    for (int32_t i = 0; i < nav->landmark_count; i++)
        regions.items[regions.count++] = region_at_place(nav, nav->first_landmark + i);
    bw_vec3 *centres = BW_NEW(bw_vec3, regions.count);
    for (int32_t i = 0; i < regions.count; i++)
        centres[i] = regions.items[i].centre;
    regions.tree = bw_octree_create(centres, regions.count);
    free(centres);
    free(taken);
    return regions;
}

void bw_regions_free(bw_regions *regions)
{
    free(regions->items);
    free(regions->spots);
    bw_octree_destroy(regions->tree);
}
