/* The cost from every node to every place. A row for each place would take a time that grows with
 * the square of the map. So only some places, the hubs, get one. Any other has exact costs for the
 * nodes round it, out to beyond its nearest hub, and from further off is reached by way of the hub.
 */
#include <stdlib.h>

#include "nav/places.h"

static void add_goals(const bw_places *work, int32_t place, bw_flood *flood)
{
    for (int32_t i = work->first_goals[place]; i < work->first_goals[place + 1]; i++)
        bw_flood_add_goal(flood, work->goals.items[i]);
}

static void fill_unreachable(uint16_t *costs, int32_t count)
{
    for (int32_t node = 0; node < count; node++)
        costs[node] = BW_UNREACHABLE;
}

void bw_places_add_row(bw_places *work, int32_t place)
{
    bw_nav *nav = work->nav;
    bw_place *own = &nav->places[place];
    own->row = nav->row_count++;
    own->beyond = own->nearby_count = 0;
    own->nearby_limit = BW_NONE;
    bw_flood flood = { &work->backward, bw_row_of(nav, own), own->shut, .owners = NULL };
    fill_unreachable(flood.costs, nav->node_count);
    add_goals(work, place, &flood);
    bw_flood_advance(&flood, BW_UNREACHABLE);
}

/* From the dearest of the place's goals. */
static int32_t cost_from(const bw_places *work, int32_t place, const uint16_t *costs)
{
    int32_t most = 0;
    for (int32_t i = work->first_goals[place]; i < work->first_goals[place + 1]; i++)
        most = bw_imax(most, costs[work->goals.items[i]]);
    return most;
}

/** A place's nearest hub so far. */
typedef struct nearest {
    int32_t hub, cost;
} nearest;

static void offer_hub(const bw_places *work, int32_t hub, int32_t first, nearest *hubs)
{
    const bw_nav *nav = work->nav;
    for (int32_t place = first; place < nav->place_count; place++) {
        const int32_t cost =
            place == hub ? BW_NONE : cost_from(work, place, bw_row_of(nav, &nav->places[hub]));
        if (cost < hubs[place].cost)
            hubs[place] = (nearest){ hub, cost };
    }
}

static void keep_nearby(bw_places *work, bw_place *place, const bw_flood *flood)
{
    bw_nav *nav = work->nav;
    const bw_node_list *nodes = flood->settled;
    place->first_nearby = nav->nearby_count;
    /* The empty third keeps a look-up short. */
    place->nearby_count = nodes->count + nodes->count / 2 + 1;
    nav->nearby_count += place->nearby_count;
    nav->nearby =
        bw_reserve(nav->nearby, &work->nearby_capacity, nav->nearby_count, sizeof *nav->nearby);
    uint32_t *table = nav->nearby + place->first_nearby;
    for (int32_t i = 0; i < nodes->count; i++) {
        const int32_t node = nodes->items[i];
        table[bw_nearby_slot(table, place->nearby_count, node)] =
            (uint32_t)(node + 1) << BW_NEARBY_COST_BITS | flood->costs[node];
    }
}

/* False if the hub does not lead to the place, or only from too far. */
static bool share_row(bw_places *work, int32_t place, nearest via, bw_flood flood)
{
    bw_nav *nav = work->nav;
    const int32_t furthest = (1 << BW_NEARBY_COST_BITS) - 1;
    flood.settled->count = 0;
    add_goals(work, place, &flood);
    int32_t beyond = cost_from(work, via.hub, flood.costs);
    for (bool more = true; more && flood.next_cost <= bw_imin(beyond, furthest);) {
        more = bw_flood_advance(&flood, flood.next_cost);
        beyond = cost_from(work, via.hub, flood.costs);
    }
    const bool shared = beyond <= furthest;
    if (shared) {
        const int32_t reach =
            bw_imin((int32_t)((float)beyond * nav->settings.survey.hub_reach), furthest);
        bw_flood_advance(&flood, reach);
        bw_place *own = &nav->places[place];
        own->row = nav->places[via.hub].row;
        own->beyond = beyond;
        own->nearby_limit = reach + via.cost;
        keep_nearby(work, own, &flood);
    }
    bw_flood_undo(&flood);
    return shared;
}

void bw_places_price(bw_places *work, int32_t first_hub, int32_t first, int32_t hub_count)
{
    bw_nav *nav = work->nav;
    nearest *hubs = BW_NEW(nearest, nav->place_count);
    for (int32_t place = first; place < nav->place_count; place++)
        hubs[place] = (nearest){ BW_NONE, BW_UNREACHABLE };
    for (int32_t place = first_hub; place < first; place++)
        if (nav->places[place].nearby_count == 0)
            offer_hub(work, place, first, hubs);
    /* Farthest first, which spreads them over the map. */
    for (int32_t i = 0; i < bw_imin(hub_count, nav->place_count - first); i++) {
        int32_t farthest = first;
        for (int32_t place = first; place < nav->place_count; place++)
            if (hubs[place].cost > hubs[farthest].cost)
                farthest = place;
        bw_places_add_row(work, farthest);
        offer_hub(work, farthest, first, hubs);
    }
    bw_node_list settled = { 0 };
    const bw_flood flood = { &work->backward, BW_NEW(uint16_t, nav->node_count), BW_NONE,
                             .settled = &settled };
    fill_unreachable(flood.costs, nav->node_count);
    for (int32_t place = first; place < nav->place_count; place++) {
        if (hubs[place].hub == place ||
            (hubs[place].hub != BW_NONE && share_row(work, place, hubs[place], flood)))
            continue;
        bw_places_add_row(work, place);
        offer_hub(work, place, place, hubs);
    }
    free(flood.costs);
    free(settled.items);
    free(hubs);
}
