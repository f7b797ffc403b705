/* The cost from every node to every place. A row for each place would take a time that grows with
 * the square of the map. So only some places, the hubs, get one. Any other has exact costs for the
 * nodes round it, out to beyond its nearest hub, and from further off is reached by way of the hub.
 * Where there are very many, they come in tiers, each reached by way of the tiers before it. Every
 * tier then takes about the same time. */
#include <stdlib.h>

#include "base/random.h"
#include "nav/build/places.h"

/* Each tier multiplies the number of places priced by this. */
enum { TIER_GROWTH = 4 };

static void add_goals(const bw_place_builder *work, int32_t place, bw_flood *flood)
{
    for (int32_t i = work->first_goals[place]; i < work->first_goals[place + 1]; i++)
        bw_flood_add_goal(flood, work->goals.items[i]);
}

void bw_places_claim(const bw_place_builder *work, int32_t place, bw_flood *flood)
{
    for (int32_t i = work->first_goals[place]; i < work->first_goals[place + 1]; i++)
        flood->owners[work->goals.items[i]] = (int16_t)place;
    add_goals(work, place, flood);
}

static void fill_unreachable(uint16_t *costs, int32_t count)
{
    for (int32_t node = 0; node < count; node++)
        costs[node] = BW_UNREACHABLE;
}

void bw_places_add_row(bw_place_builder *work, int32_t place)
{
    bw_nav *nav = work->nav;
    bw_place *own = &nav->places[place];
    own->row = nav->row_count++;
    own->beyond = own->nearby_count = 0;
    own->via = own->nearby_limit = BW_NONE;
    bw_flood flood = { &work->backward, bw_row_of(nav, own), own->shut, .owners = NULL };
    fill_unreachable(flood.costs, nav->node_count);
    add_goals(work, place, &flood);
    bw_flood_advance(&flood, BW_UNREACHABLE);
}

/* From the dearest of the place's goals. */
static int32_t cost_from(const bw_place_builder *work, int32_t place, const uint16_t *costs)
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

static void offer_hub(const bw_place_builder *work, int32_t hub, int32_t first, nearest *hubs)
{
    const bw_nav *nav = work->nav;
    for (int32_t place = first; place < nav->place_count; place++) {
        const int32_t cost =
            place == hub ? BW_NONE : cost_from(work, place, bw_row_of(nav, &nav->places[hub]));
        if (cost < hubs[place].cost)
            hubs[place] = (nearest){ hub, cost };
    }
}

static void keep_nearby(bw_place_builder *work, bw_place *place, const bw_flood *flood)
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
    const uint16_t *row = bw_row_of(nav, place);
    place->nearby_limit = 0;
    for (int32_t i = 0; i < nodes->count; i++) {
        const int32_t node = nodes->items[i];
        table[bw_nearby_slot(table, place->nearby_count, node)] =
            (uint32_t)(node + 1) << BW_NEARBY_COST_BITS | flood->costs[node];
        place->nearby_limit = bw_imax(place->nearby_limit, row[node]);
    }
}

/* Advances until the way from all of the place's goals is known. Returns the dearest, which is over
 * `limit` if it is not worth knowing. */
static int32_t flood_to(const bw_place_builder *work, int32_t place, bw_flood *flood, int32_t limit)
{
    for (int32_t i = work->first_goals[place]; i < work->first_goals[place + 1]; i++) {
        const uint16_t *cost = &flood->costs[work->goals.items[i]];
        for (bool more = true; more && flood->next_cost <= bw_imin(*cost, limit);)
            more = bw_flood_advance(flood, flood->next_cost);
    }
    return cost_from(work, place, flood->costs);
}

/* False unless there is a way from each to the other, and a short enough one from `via`. */
static bool share_row(bw_place_builder *work, int32_t place, int32_t via, bw_flood flood)
{
    bw_nav *nav = work->nav;
    if (via == BW_NONE ||
        cost_from(work, place, bw_row_of(nav, &nav->places[via])) == BW_UNREACHABLE)
        return false;
    const int32_t furthest = (1 << BW_NEARBY_COST_BITS) - 1;
    flood.settled->count = 0;
    add_goals(work, place, &flood);
    const int32_t beyond = flood_to(work, via, &flood, furthest);
    if (beyond <= furthest) {
        bw_flood_advance(
            &flood, bw_imin((int32_t)((float)beyond * nav->settings.survey.hub_reach), furthest));
        bw_place *own = &nav->places[place];
        own->row = nav->places[via].row;
        own->via = nav->places[via].nearby_count > 0 ? via : BW_NONE;
        own->beyond = beyond;
        keep_nearby(work, own, &flood);
    }
    bw_flood_undo(&flood);
    return beyond <= furthest;
}

/* Farthest first, which spreads them over the map. */
static void add_hubs(bw_place_builder *work, int32_t first, int32_t count, nearest *hubs)
{
    const bw_nav *nav = work->nav;
    for (int32_t i = 0; i < bw_imin(count, nav->place_count - first); i++) {
        int32_t farthest = first;
        for (int32_t place = first; place < nav->place_count; place++)
            if (hubs[place].cost > hubs[farthest].cost)
                farthest = place;
        bw_places_add_row(work, farthest);
        offer_hub(work, farthest, first, hubs);
    }
}

/* The places from `first` on, hubs first. Maps list neighbours together, so the rest are shuffled
 * to spread each tier. */
static int32_t *pricing_order(const bw_nav *nav, int32_t first, const nearest *hubs)
{
    int32_t *order = BW_NEW(int32_t, nav->place_count - first);
    int32_t count = 0;
    for (int32_t place = first; place < nav->place_count; place++)
        if (hubs[place].hub == place)
            order[count++] = place;
    const int32_t hub_count = count;
    bw_random random = bw_random_seeded(0, 0);
    for (int32_t place = first; place < nav->place_count; place++) {
        if (hubs[place].hub == place)
            continue;
        const int32_t slot = hub_count + bw_random_below(&random, count - hub_count + 1);
        order[count++] = order[slot];
        order[slot] = place;
    }
    return order;
}

/* By node, which of the places is quickest to reach. */
static int16_t *nearest_of(const bw_place_builder *work, const int32_t *places, int32_t count,
                           bw_flood flood)
{
    flood.settled = NULL;
    flood.owners = BW_NEW(int16_t, work->nav->node_count);
    for (int32_t node = 0; node < work->nav->node_count; node++)
        flood.owners[node] = BW_NONE;
    for (int32_t i = 0; i < count; i++)
        bw_places_claim(work, places[i], &flood);
    bw_flood_advance(&flood, BW_UNREACHABLE);
    bw_flood_undo(&flood);
    return flood.owners;
}

static void price_the_rest(bw_place_builder *work, int32_t first, nearest *hubs)
{
    const bw_nav *nav = work->nav;
    bw_node_list settled = { 0 };
    const bw_flood flood = { &work->backward, BW_NEW(uint16_t, nav->node_count), BW_NONE,
                             .settled = &settled };
    fill_unreachable(flood.costs, nav->node_count);
    int32_t *order = pricing_order(nav, first, hubs);
    int16_t *vias = NULL;
    int32_t tier_end = TIER_GROWTH * nav->settings.survey.hubs;
    for (int32_t i = 0; i < nav->place_count - first; i++) {
        if (i == tier_end) {
            free(vias);
            vias = nearest_of(work, order, i, flood);
            tier_end *= TIER_GROWTH;
        }
        const int32_t place = order[i];
        if (hubs[place].hub == place ||
            (vias && share_row(work, place, vias[nav->places[place].node], flood)) ||
            share_row(work, place, hubs[place].hub, flood))
            continue;
        bw_places_add_row(work, place);
        offer_hub(work, place, first, hubs);
    }
    free(vias);
    free(order);
    free(flood.costs);
    free(settled.items);
}

void bw_places_price(bw_place_builder *work, int32_t first_hub, int32_t first, int32_t hub_count)
{
    const bw_nav *nav = work->nav;
    nearest *hubs = BW_NEW(nearest, nav->place_count);
    for (int32_t place = first; place < nav->place_count; place++)
        hubs[place] = (nearest){ BW_NONE, BW_UNREACHABLE };
    for (int32_t place = first_hub; place < first; place++)
        if (nav->places[place].nearby_count == 0)
            offer_hub(work, place, first, hubs);
    add_hubs(work, first, hub_count, hubs);
    price_the_rest(work, first, hubs);
    free(hubs);
}
