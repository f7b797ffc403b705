#include "nav/field.h"

#include <stdlib.h>

#include "nav/gates.h"

bw_backward bw_backward_of(const bw_nav *nav)
{
    bw_backward backward = { .node_count = nav->node_count,
                             .first_arrival = BW_NEW(int32_t, nav->node_count + 2),
                             .arrivals = BW_NEW(bw_arrival, nav->link_count),
                             .buckets = BW_NEW(int32_t, BW_UNREACHABLE) };
    int32_t *next = backward.first_arrival + 1;
    for (int32_t i = 0; i < nav->link_count; i++)
        next[nav->links[i].to + 1] += nav->links[i].cost != BW_UNREACHABLE;
    for (int32_t node = 0; node < nav->node_count; node++)
        next[node + 1] += next[node];
    for (int32_t node = 0; node < nav->node_count; node++) {
        for (int32_t i = nav->nodes[node].first_link; i < nav->nodes[node + 1].first_link; i++) {
            const bw_link *link = &nav->links[i];
            if (link->cost != BW_UNREACHABLE)
                backward.arrivals[next[link->to]++] =
                    (bw_arrival){ node, link->cost,
                                  (int16_t)bw_link_opens(nav, &nav->nodes[node], link) };
        }
    }
    return backward;
}

void bw_backward_free(bw_backward *backward)
{
    free(backward->first_arrival);
    free(backward->arrivals);
    free(backward->buckets);
    free(backward->queue.items);
}

/* Costs are small whole numbers, so a list for each stands in for a heap. Entry 0 ends a list. */
static void enqueue(bw_backward *backward, int32_t node, int32_t cost)
{
    const bw_queued entry = { node, backward->buckets[cost] };
    backward->buckets[cost] = backward->queue.count;
    if (backward->queue.count < backward->queue.capacity)
        backward->queue.items[backward->queue.count++] = entry;
    else
        BW_PUSH(backward->queue, entry);
}

void bw_field_fill(bw_backward *backward, int32_t shut, uint16_t *costs)
{
    backward->queue.count = 0;
    BW_PUSH(backward->queue, (bw_queued){ 0 });
    for (int32_t node = 0; node < backward->node_count; node++)
        if (costs[node] == 0)
            enqueue(backward, node, 0);
    for (int32_t cost = 0, highest = 0; cost <= highest; cost++) {
        while (backward->buckets[cost] != 0) {
            const bw_queued entry = backward->queue.items[backward->buckets[cost]];
            backward->buckets[cost] = entry.next;
            if (costs[entry.node] != cost)
                continue;
            const int32_t end = backward->first_arrival[entry.node + 1];
            for (int32_t i = backward->first_arrival[entry.node]; i < end; i++) {
                const bw_arrival *arrival = &backward->arrivals[i];
                const int32_t total = cost + arrival->cost;
                if (total >= costs[arrival->from] || (shut != BW_NONE && arrival->opens == shut))
                    continue;
                costs[arrival->from] = (uint16_t)total;
                highest = bw_imax(highest, total);
                enqueue(backward, arrival->from, total);
            }
        }
    }
}
