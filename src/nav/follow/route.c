#include "nav/follow/route.h"

#include "nav/gates.h"

/* A heap entry is an estimate above the number of a visit. Numbers count down, so that among equal
 * estimates the newest, which is the furthest along, comes first. */
enum { VISIT_BITS = 10, VISIT_MASK = BW_SEARCH_NODES - 1, MAX_ESTIMATE = (1 << 20) - 1 };
_Static_assert(BW_SEARCH_NODES == 1 << VISIT_BITS, "a visit's number must fill its bits");

typedef struct route_query {
    const bw_nav *nav;
    bw_search *search;
    bw_destination to;
    int32_t guide; /**< The destination, or the place nearest beyond it, or BW_NONE. */
    const bw_shunned *shunned;
    int32_t shut; /**< A gate that the route must not need opened, or BW_NONE. */
} route_query;

static void heap_push(bw_search *search, uint32_t entry)
{
    int32_t at = search->heap_count++;
    for (; at > 0 && search->heap[(at - 1) / 2] > entry; at = (at - 1) / 2)
        search->heap[at] = search->heap[(at - 1) / 2];
    search->heap[at] = entry;
}

static uint32_t heap_pop(bw_search *search)
{
    const uint32_t least = search->heap[0];
    const uint32_t last = search->heap[--search->heap_count];
    int32_t at = 0;
    for (int32_t child = 1; child < search->heap_count; at = child, child = 2 * at + 1) {
        child += child + 1 < search->heap_count && search->heap[child + 1] < search->heap[child];
        if (search->heap[child] >= last)
            break;
        search->heap[at] = search->heap[child];
    }
    search->heap[at] = last;
    return least;
}

static int32_t guide_cost(const route_query *task, int32_t node)
{
    return bw_cost_to(task->nav, task->guide, node);
}

static int32_t cost_left(const route_query *task, int32_t node)
{
    if (task->to.place != BW_NONE)
        return guide_cost(task, node);
    const bw_nav *nav = task->nav;
    const float distance = bw_distance(nav->nodes[node].origin, nav->nodes[task->to.node].origin);
    const int32_t straight = (int32_t)(distance * BW_COST_PER_SECOND / nav->movement.run_speed);
    if (task->guide == BW_NONE)
        return straight;
    const int32_t there = guide_cost(task, node);
    if (there == BW_UNREACHABLE)
        return BW_UNREACHABLE;
    /* Far off, the costs know about walls and teleporters; near, only the straight line tells the
     * destination from the place beyond it. */
    const int32_t beyond = guide_cost(task, task->to.node);
    return bw_imax(there - beyond, bw_imin(straight, there + beyond));
}

static int32_t surcharge(const route_query *task, const bw_link *link)
{
    int32_t cost = 0;
    for (int32_t i = 0; i < BW_MAX_SHUNNED; i++) {
        const bw_shunned *shunned = &task->shunned[i];
        if (shunned->cost > 0 && shunned->kind == link->kind &&
            bw_distance_squared(link->aim, shunned->origin) < bw_squared(shunned->radius))
            cost += shunned->cost;
    }
    return cost;
}

static void visit(const route_query *task, struct bw_visit next)
{
    bw_search *search = task->search;
    uint32_t slot = (uint32_t)next.node * 2654435761U >> (31U - VISIT_BITS);
    while (search->slots[slot] && search->visits[search->slots[slot] - 1].node != next.node)
        slot = (slot + 1) % (2 * BW_SEARCH_NODES);
    int32_t index = search->slots[slot] - 1;
    if (index == BW_NONE) {
        next.left = (uint16_t)bw_imin(cost_left(task, next.node), BW_UNREACHABLE);
        if (next.left == BW_UNREACHABLE)
            return;
        index = search->visit_count++;
        search->slots[slot] = (int16_t)(index + 1);
        search->homes[index] = (int16_t)slot;
    } else if (search->visits[index].cost > next.cost) {
        next.left = search->visits[index].left;
    } else {
        return;
    }
    search->visits[index] = next;
    /* An open floor has countless routes of nearly one cost. Leaning toward the destination settles
     * for the first, which cutting the corners makes as good as any. */
    const int32_t lean = (int32_t)((float)next.left * task->nav->settings.cost.slack);
    const int32_t estimate = bw_imin(next.cost + next.left + lean, MAX_ESTIMATE);
    heap_push(search, (uint32_t)estimate << (uint32_t)VISIT_BITS | (uint32_t)(VISIT_MASK - index));
}

static bool is_barred(const route_query *task, const bw_node *from, const bw_link *link)
{
    return link->cost == BW_UNREACHABLE ||
           (task->shut != BW_NONE && bw_link_opens(task->nav, from, link) == task->shut);
}

/* False when the search has run out of room. */
static bool expand(const route_query *task, int32_t index)
{
    bw_search *search = task->search;
    const struct bw_visit from = search->visits[index];
    const bw_node *node = &task->nav->nodes[from.node];
    const int32_t count = node[1].first_link - node->first_link;
    if (search->visit_count + count > BW_SEARCH_NODES ||
        search->heap_count + count > BW_COUNT(search->heap))
        return false;
    for (int32_t i = node->first_link; i < node[1].first_link; i++) {
        const bw_link *link = &task->nav->links[i];
        if (is_barred(task, node, link))
            continue;
        const int32_t cost = from.cost + link->cost + (task->shunned ? surcharge(task, link) : 0);
        visit(task, (struct bw_visit){ link->to, i, cost, (int16_t)index, 0 });
    }
    return true;
}

static void write_route(const bw_search *search, int32_t last, bool arrived, bw_route *out)
{
    int32_t length = 0;
    for (int32_t at = last; at != 0; at = search->visits[at].parent)
        length++;
    out->complete = arrived && length <= BW_ROUTE_LINKS;
    out->link_count = bw_imin(length, BW_ROUTE_LINKS);
    out->nodes[0] = search->visits[0].node;
    for (int32_t at = last; at != 0; at = search->visits[at].parent, length--) {
        if (length <= BW_ROUTE_LINKS) {
            out->nodes[length] = search->visits[at].node;
            out->links[length - 1] = search->visits[at].link;
        }
    }
}

/* With nothing shunned, the costs are the answer: each step is whichever goes down them. */
static void descend(const route_query *task, int32_t from, bw_route *out)
{
    const bw_nav *nav = task->nav;
    int32_t left = guide_cost(task, from);
    out->link_count = 0;
    out->nodes[0] = from;
    for (int32_t at = from; left > 0 && out->link_count < BW_ROUTE_LINKS;) {
        int32_t best = BW_NONE;
        int32_t least = INT32_MAX;
        for (int32_t i = nav->nodes[at].first_link;
             i < nav->nodes[at + 1].first_link && least > left; i++) {
            const int32_t after = guide_cost(task, nav->links[i].to);
            if (nav->links[i].cost + after < least && after < left &&
                !is_barred(task, &nav->nodes[at], &nav->links[i])) {
                least = nav->links[i].cost + after;
                best = i;
            }
        }
        if (best == BW_NONE)
            break;
        at = nav->links[best].to;
        left = least - nav->links[best].cost;
        out->links[out->link_count++] = best;
        out->nodes[out->link_count] = at;
    }
    out->complete = left == 0;
}

static bool search_from(const route_query *task, int32_t from, bw_route *out)
{
    bw_search *search = task->search;
    for (int32_t i = 0; i < search->visit_count; i++)
        search->slots[search->homes[i]] = 0;
    search->visit_count = search->heap_count = 0;
    visit(task, (struct bw_visit){ .node = from });
    int32_t nearest = 0;
    while (search->heap_count > 0) {
        const int32_t index = VISIT_MASK - (int32_t)(heap_pop(search) & VISIT_MASK);
        const int32_t node = search->visits[index].node;
        const bool arrived =
            task->to.place != BW_NONE ? search->visits[index].left == 0 : node == task->to.node;
        if (arrived) {
            write_route(search, index, true, out);
            return true;
        }
        if (search->visits[index].left < search->visits[nearest].left)
            nearest = index;
        if (!expand(task, index)) {
            write_route(search, nearest, false, out);
            return nearest != 0;
        }
    }
    return false;
}

bool bw_route_find(const bw_nav *nav, bw_search *search, int32_t from, bw_destination to,
                   const bw_shunned *shunned, bw_route *out)
{
    const int32_t guide = to.place != BW_NONE ? to.place : nav->nodes[to.node].place;
    const route_query task = {
        nav, search, to, guide, shunned, to.place == BW_NONE ? BW_NONE : nav->places[to.place].shut
    };
    if (guide != BW_NONE && guide_cost(&task, from) == BW_UNREACHABLE)
        return false;
    if (to.place != BW_NONE && !shunned) {
        descend(&task, from, out);
        return out->complete || out->link_count > 0;
    }
    return search_from(&task, from, out);
}
