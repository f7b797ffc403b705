/* The cost from every node to a set of nodes, by searching the links backward. */
#ifndef BW_NAV_FIELD_H
#define BW_NAV_FIELD_H

#include "base/memory.h"
#include "nav/graph.h"

typedef struct bw_arrival {
    int32_t from;
    uint16_t cost;
    int16_t opens; /**< The team that must be set going from afar to use the link, or BW_NONE. */
} bw_arrival;

typedef struct bw_queued {
    int32_t node, next;
} bw_queued;

/** The graph turned round, and room to search it. Links that cost BW_UNREACHABLE are left out. */
typedef struct bw_backward {
    int32_t node_count;
    int32_t *first_arrival; /**< By node, with one more. */
    bw_arrival *arrivals;
    int32_t *buckets; /**< By cost. */
    BW_LIST(bw_queued) queue;
} bw_backward;

bw_backward bw_backward_of(const bw_nav *nav);
void bw_backward_free(bw_backward *backward);
/** Completes `costs`, which holds 0 at the goals and BW_UNREACHABLE elsewhere. Links that need the
 * team `shut` set going are not used. */
void bw_field_fill(bw_backward *backward, int32_t shut, uint16_t *costs);

#endif
