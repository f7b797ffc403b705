/* Finding a route. The graph's costs tell the search almost exactly how far is left, so it
 * looks at little more than the route itself, and strays only round what one bot has come to shun.
 */
#ifndef BW_NAV_FOLLOW_ROUTE_H
#define BW_NAV_FOLLOW_ROUTE_H

#include "nav/graph.h"

/** Sizes of buffers. A longer way is found a stretch at a time. */
enum { BW_ROUTE_LINKS = 32, BW_MAX_SHUNNED = 8, BW_SEARCH_NODES = 1024 };

/** A place, or else one node. */
typedef struct bw_destination {
    int32_t place, node;
} bw_destination;

/** Links of one kind that end near a point, which have let a bot down. */
typedef struct bw_shunned {
    bw_vec3 origin;
    float radius;
    bw_link_kind kind;
    int32_t cost; /**< Added to each; 0 makes the entry unused. */
} bw_shunned;

typedef struct bw_route {
    int32_t nodes[BW_ROUTE_LINKS + 1];
    int32_t links[BW_ROUTE_LINKS]; /**< From the node of the same index to the next. */
    int32_t link_count;
    bool complete; /**< Otherwise it is the first stretch of a longer way. */
} bw_route;

/** Room for one search at a time; starts zeroed. */
typedef struct bw_search {
    struct bw_visit {
        int32_t node, link, cost;
        int16_t parent;
        uint16_t left; /**< The least that the rest of the way can cost. */
    } visits[BW_SEARCH_NODES];
    int16_t
        homes[BW_SEARCH_NODES]; /**< The slot of each visit, so that only those need clearing. */
    uint32_t heap[2 * BW_SEARCH_NODES];
    int16_t slots[2 * BW_SEARCH_NODES]; /**< A hash of node to visit, plus 1. */
    int32_t visit_count, heap_count;
} bw_search;

/** False if there is no way. `shunned` has BW_MAX_SHUNNED entries, or is NULL. */
bool bw_route_find(const bw_nav *nav, bw_search *search, int32_t from, bw_destination to,
                   const bw_shunned *shunned, bw_route *out);

/** Seconds from the node to the place, as routes are priced; infinite if there is no way. */
static inline float bw_nav_seconds(const bw_nav *nav, int32_t from, int32_t place)
{
    const int32_t cost = bw_cost_to(nav, place, from);
    return cost == BW_UNREACHABLE ? INFINITY : (float)cost / BW_COST_PER_SECOND;
}

/** The same between any two nodes, by way of the place nearest to `to`. Never far over the truth.
 */
static inline float bw_nav_estimate(const bw_nav *nav, int32_t from, int32_t to)
{
    const float straight =
        bw_distance(nav->nodes[from].origin, nav->nodes[to].origin) / nav->movement.run_speed;
    const int32_t place = nav->nodes[to].place;
    if (place == BW_NONE)
        return straight;
    const float there = bw_nav_seconds(nav, from, place);
    const float beyond = bw_nav_seconds(nav, to, place);
    return bw_max(there - beyond, bw_min(straight, there + beyond));
}

#endif
