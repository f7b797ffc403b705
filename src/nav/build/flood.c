#include "nav/build/flood.h"

#include <stdlib.h>

#include "nav/gates.h"

bw_backward bw_backward_of(const bw_nav *nav)
{
    bw_backward backward = { .first_arrival = BW_NEW(int32_t, nav->node_count + 2),
                             .arrivals = BW_NEW(bw_arrival, nav->link_count),
                             .buckets = BW_NEW(int32_t, BW_UNREACHABLE) };
    int32_t *next = backward.first_arrival + 1;
    for (int32_t i = 0; i < nav->link_count; i++)
        next[nav->links[i].to + 1] += nav->links[i].cost != BW_UNREACHABLE;
    int32_t most = 0;
    for (int32_t node = 0; node < nav->node_count; node++) {
        most = bw_imax(most, next[node + 1]);
        next[node + 1] += next[node];
    }
    backward.lowering = BW_NEW(const bw_arrival *, most);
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
    free((void *)backward->lowering);
    free(backward->buckets);
    free(backward->queue.items);
}

/* Costs are small whole numbers, so a list for each stands in for a heap. Entry 0 ends a list. */
static inline void enqueue(bw_backward *backward, int32_t node, int32_t cost)
{
    /* A large graph outgrows the processor's cache, and these are needed when the node's turn
     * comes. */
    __builtin_prefetch(&backward->arrivals[backward->first_arrival[node]]);
    __builtin_prefetch(&backward->arrivals[backward->first_arrival[node + 1]]);
    const bw_queued entry = { node, backward->buckets[cost] };
    backward->buckets[cost] = backward->queue.count;
    if (backward->queue.count < backward->queue.capacity)
        backward->queue.items[backward->queue.count++] = entry;
    else
        BW_PUSH(backward->queue, entry);
}

void bw_flood_add_goal(bw_flood *flood, int32_t node)
{
    if (!flood->has_goal) {
        flood->has_goal = true;
        flood->backward->queue.count = 0;
        BW_PUSH(flood->backward->queue, (bw_queued){ 0 });
    }
    if (flood->costs[node] == 0)
        return;
    flood->costs[node] = 0;
    enqueue(flood->backward, node, 0);
}

/* Whether a link lowers a cost cannot be foreseen, so the ones that do are sifted out without a
 * branch. */
static void settle(bw_flood *flood, int32_t node, int32_t cost)
{
    bw_backward *backward = flood->backward;
    uint16_t *costs = flood->costs;
    const bw_arrival **lowering = backward->lowering;
    int32_t count = 0;
    const bw_arrival *end = &backward->arrivals[backward->first_arrival[node + 1]];
    for (const bw_arrival *arrival = &backward->arrivals[backward->first_arrival[node]];
         arrival < end; arrival++) {
        lowering[count] = arrival;
        count += cost + arrival->cost < costs[arrival->from];
    }
    for (int32_t i = 0; i < count; i++) {
        const bw_arrival arrival = *lowering[i];
        const int32_t total = cost + arrival.cost;
        if (total >= costs[arrival.from] ||
            (flood->shut != BW_NONE && arrival.opens == flood->shut))
            continue;
        costs[arrival.from] = (uint16_t)total;
        if (flood->owners)
            flood->owners[arrival.from] = flood->owners[node];
        flood->highest = bw_imax(flood->highest, total);
        enqueue(backward, arrival.from, total);
    }
    if (flood->settled)
        BW_PUSH(*flood->settled, node);
}

bool bw_flood_advance(bw_flood *flood, int32_t limit)
{
    bw_backward *backward = flood->backward;
    for (; flood->next_cost <= bw_imin(limit, flood->highest); flood->next_cost++) {
        const int32_t cost = flood->next_cost;
        while (backward->buckets[cost] != 0) {
            const bw_queued entry = backward->queue.items[backward->buckets[cost]];
            backward->buckets[cost] = entry.next;
            if (flood->costs[entry.node] == cost)
                settle(flood, entry.node, cost);
        }
    }
    return flood->next_cost <= flood->highest;
}

void bw_flood_undo(bw_flood *flood)
{
    bw_backward *backward = flood->backward;
    for (int32_t i = 1; i < backward->queue.count; i++)
        flood->costs[backward->queue.items[i].node] = BW_UNREACHABLE;
    for (; flood->next_cost <= flood->highest; flood->next_cost++)
        backward->buckets[flood->next_cost] = 0;
}
