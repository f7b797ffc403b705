/* The cost from the nodes to a set of goals, by searching the links backward. */
#ifndef BW_NAV_BUILD_FLOOD_H
#define BW_NAV_BUILD_FLOOD_H

#include "nav/graph.h"

typedef struct bw_arrival {
    int32_t from;
    uint16_t cost;
    int16_t opens; /**< The team that must be activated from afar to use the link, or BW_NONE. */
} bw_arrival;

typedef struct bw_queued {
    int32_t node, next;
} bw_queued;

/** The graph turned round, and room to search it. Links that cost BW_UNREACHABLE are left out. */
typedef struct bw_backward {
    int32_t *first_arrival; /**< By node, with one more. */
    bw_arrival *arrivals;
    const bw_arrival **lowering; /**< Room for those of any one node. */
    int32_t *buckets;            /**< By cost. */
    BW_LIST(bw_queued) queue;
} bw_backward;

/** One search, which may be carried on in stages. Only one may be under way at a time. */
typedef struct bw_flood {
    bw_backward *backward;
    uint16_t *costs;       /**< By node. They are only ever lowered. */
    int32_t shut;          /**< Links that need this team activated are not used; or BW_NONE. */
    int16_t *owners;       /**< Optional, by node: each takes that of the goal that it leads to. */
    bw_node_list *settled; /**< Optional: gains each node once its cost is final. */
    bool has_goal;
    int32_t next_cost, highest;
} bw_flood;

bw_backward bw_backward_of(const bw_nav *nav);
void bw_backward_free(bw_backward *backward);

/** Goals are all added before the search is first advanced. */
void bw_flood_add_goal(bw_flood *flood, int32_t node);
/** Settles every node that costs no more than `limit`. Returns whether any is left to settle. */
bool bw_flood_advance(bw_flood *flood, int32_t limit);
/** Abandons the search, and makes every cost that it has set BW_UNREACHABLE. */
void bw_flood_undo(bw_flood *flood);

#endif
