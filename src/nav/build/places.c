/* The places that bots often go to: openers, air, items, landmarks, and where rocket jumps start.
 */
#include "nav/build/places.h"

#include <stdlib.h>

#include "nav/gates.h"

/* Each round prices the whole map again, so a map must not be able to ask for any number. */
enum { MAX_NESTED_GATES = 8 };

/* Makes a place of the goals added since the last one. With none, returns BW_NONE. */
static int32_t add_place(bw_place_builder *work, bw_vec3 origin, int32_t shut)
{
    if (work->goals.count == 0)
        return BW_NONE;
    bw_nav *nav = work->nav;
    int32_t nearest = BW_NONE;
    for (int32_t i = work->first_goals[nav->place_count]; i < work->goals.count; i++) {
        const int32_t node = work->goals.items[i];
        if (nearest == BW_NONE || bw_distance_squared(nav->nodes[node].origin, origin) <
                                      bw_distance_squared(nav->nodes[nearest].origin, origin))
            nearest = node;
    }
    if (nearest == BW_NONE)
        return BW_NONE;
    nav->places[nav->place_count] = (bw_place){ .origin = origin, .node = nearest, .shut = shut };
    work->first_goals[nav->place_count + 1] = work->goals.count;
    return nav->place_count++;
}

static int32_t add_node_place(bw_place_builder *work, int32_t node)
{
    BW_PUSH(work->goals, node);
    return add_place(work, work->nav->nodes[node].origin, BW_NONE);
}

/* A link through a gate costs the trip to its opener and back, and is no link at all where the
 * opener cannot be got to, or the gate would have shut again. Returns whether any became usable. */
static bool price_gate(bw_nav *nav, int32_t gate, const uint16_t *opener_costs,
                       const uint16_t *plain_costs)
{
    const bw_stop *stops = nav->level->movers[gate].stops;
    const float travel = bw_distance(stops[0].origin, stops[1].origin) / bw_max(stops[0].speed, 1);
    const float open = stops[1].wait_ms < 0 ? INFINITY : travel + bw_seconds(stops[1].wait_ms);
    bool gained = false;
    for (int32_t node = 0; node < nav->node_count; node++) {
        if ((float)opener_costs[node] / BW_COST_PER_SECOND > open)
            continue;
        for (int32_t i = nav->nodes[node].first_link; i < nav->nodes[node + 1].first_link; i++) {
            bw_link *link = &nav->links[i];
            if (link->cost == BW_UNREACHABLE &&
                bw_link_opens(nav, &nav->nodes[node], link) == gate) {
                link->cost =
                    (uint16_t)bw_imin(plain_costs[i] + 2 * opener_costs[node], BW_UNREACHABLE);
                gained |= link->cost != BW_UNREACHABLE;
            }
        }
    }
    return gained;
}

static bool add_opener_places(bw_place_builder *work, const uint16_t *plain_costs)
{
    bw_nav *nav = work->nav;
    bool gained = false;
    nav->place_count = nav->row_count = work->goals.count = 0;
    for (int32_t first = 0, end = 0; first < nav->opener_count;) {
        const int32_t gate = nav->openers[first].gate;
        while (end < nav->opener_count && nav->openers[end].gate == gate)
            end++;
        for (int32_t node = 0; node < nav->node_count; node++)
            for (int32_t i = first; i < end; i++)
                if (bw_opener_serves(nav, &nav->openers[i], &nav->nodes[node]))
                    BW_PUSH(work->goals, node);
        const int32_t place = add_place(work, nav->openers[first].point, gate);
        if (place != BW_NONE) {
            bw_places_add_row(work, place);
            gained |= price_gate(nav, gate, bw_row_of(nav, &nav->places[place]), plain_costs);
        }
        for (; first < end; first++)
            nav->openers[first].place = place;
    }
    return gained;
}

/* All gates start shut, and each round opens those whose openers can by then be got to, so that no
 * gate is ever counted on to reach its own opener. */
static void add_openers(bw_place_builder *work)
{
    bw_nav *nav = work->nav;
    uint16_t *plain_costs = BW_NEW(uint16_t, nav->link_count);
    for (int32_t node = 0; node < nav->node_count; node++) {
        for (int32_t i = nav->nodes[node].first_link; i < nav->nodes[node + 1].first_link; i++) {
            plain_costs[i] = nav->links[i].cost;
            if (bw_link_opens(nav, &nav->nodes[node], &nav->links[i]) != BW_NONE)
                nav->links[i].cost = BW_UNREACHABLE;
        }
    }
    work->backward = bw_backward_of(nav);
    for (int32_t round = 0; round < MAX_NESTED_GATES && add_opener_places(work, plain_costs);
         round++) {
        bw_backward_free(&work->backward);
        work->backward = bw_backward_of(nav);
    }
    free(plain_costs);
}

static void add_spots(bw_place_builder *work)
{
    bw_nav *nav = work->nav;
    bw_node_list near = { 0 };
    nav->spot_places = BW_NEW(int32_t, nav->level->spot_count);
    for (int32_t i = 0; i < nav->level->spot_count; i++) {
        const bw_spot *spot = &nav->level->spots[i];
        near.count = 0;
        if (i < nav->spot_count && !spot->gift &&
            !bw_nav_keeps_out(nav, spot->origin, spot->origin))
            bw_survey_find_collectors(nav, spot, &near);
        for (int32_t k = 0; k < near.count; k++) {
            const bw_node *here = &nav->nodes[near.items[k]];
            /* An item caught on the way into a pit is not within reach. */
            const bool survived =
                here->kind != BW_NODE_AIR || here[1].first_link > here->first_link;
            if ((here->flags & BW_NODE_REACHED) && survived)
                BW_PUSH(work->goals, near.items[k]);
        }
        nav->spot_places[i] = add_place(work, spot->origin, BW_NONE);
    }
    free(near.items);
}

/* Hands to the places from `first` on the nodes that are nearer to them than to any before. */
static void claim_nodes(bw_place_builder *work, int32_t first, bw_flood flood)
{
    for (int32_t place = first; place < work->nav->place_count; place++)
        bw_places_claim(work, place, &flood);
    bw_flood_advance(&flood, BW_UNREACHABLE);
}

/* The good spot of floor that is furthest from any place, if that is far enough to need one. */
static int32_t farthest_from_places(const bw_nav *nav, const uint16_t *least)
{
    int32_t farthest = BW_NONE;
    int32_t most = nav->settings.survey.landmark_gap_ms * BW_COST_PER_SECOND / 1000;
    for (int32_t node = 0; node < nav->node_count; node++) {
        const bw_node *here = &nav->nodes[node];
        if (least[node] > most && here->kind == BW_NODE_FLOOR && here->room > 0 &&
            here->mover == BW_NONE &&
            (here->flags & ~BW_NODE_TRAPPED) == (BW_NODE_REACHED | BW_NODE_RETURNS)) {
            most = least[node];
            farthest = node;
        }
    }
    return farthest;
}

static void add_landmarks(bw_place_builder *work, int32_t first_item)
{
    bw_nav *nav = work->nav;
    const bw_flood flood = { &work->backward, BW_NEW(uint16_t, nav->node_count), BW_NONE,
                             .owners = BW_NEW(int16_t, nav->node_count) };
    for (int32_t node = 0; node < nav->node_count; node++) {
        flood.costs[node] = BW_UNREACHABLE;
        flood.owners[node] = BW_NONE;
    }
    claim_nodes(work, first_item, flood);
    nav->first_landmark = nav->place_count;
    for (; nav->landmark_count < nav->settings.survey.landmarks; nav->landmark_count++) {
        const int32_t node = farthest_from_places(nav, flood.costs);
        if (node == BW_NONE)
            break;
        claim_nodes(work, add_node_place(work, node), flood);
    }
    for (int32_t node = 0; node < nav->node_count; node++)
        nav->nodes[node].place = flood.owners[node];
    free(flood.costs);
    free(flood.owners);
}

/* Where a swimmer can breathe and nothing hurts. */
static void add_air_place(bw_place_builder *work)
{
    bw_nav *nav = work->nav;
    for (int32_t node = 0; node < nav->node_count; node++) {
        const bw_node *here = &nav->nodes[node];
        if (here->kind <= BW_NODE_WATER && !(here->flags & (BW_NODE_SUBMERGED | BW_NODE_HURTS)))
            BW_PUSH(work->goals, node);
    }
    nav->air_place = add_place(work, nav->nodes[0].origin, BW_NONE);
    if (nav->air_place != BW_NONE)
        bw_places_add_row(work, nav->air_place);
}

static void add_rocket_jumps(bw_place_builder *work, int32_t first_item)
{
    bw_nav *nav = work->nav;
    const int32_t first = nav->place_count;
    for (int32_t i = 0; i < nav->rocket_jump_count; i++)
        nav->rocket_jumps[i].place = add_node_place(work, nav->rocket_jumps[i].node);
    bw_places_price(work, first_item, first, 0);
}

void bw_survey_find_places(bw_survey *survey)
{
    bw_nav *nav = survey->nav;
    bw_nav_find_openers(nav);
    /* Room for the most there could be; pages that stay untouched cost nothing. */
    const int32_t most = nav->opener_count + nav->level->spot_count +
                         nav->settings.survey.landmarks + BW_MAX_ROCKET_JUMPS + 1;
    nav->places = BW_NEW(bw_place, most);
    nav->costs = bw_alloc((size_t)most * (size_t)nav->node_count, sizeof *nav->costs);
    bw_place_builder work = { .nav = nav, .first_goals = BW_NEW(int32_t, most + 1) };
    add_openers(&work);
    bw_places_mark_reached(nav, &survey->starts);
    add_air_place(&work);
    const int32_t first_item = nav->place_count;
    add_spots(&work);
    bw_places_mark_returns(&work, &survey->starts, first_item);
    add_landmarks(&work, first_item);
    bw_places_price(&work, first_item, first_item, nav->settings.survey.hubs);
    bw_survey_find_rocket_jumps(survey);
    add_rocket_jumps(&work, first_item);
    bw_backward_free(&work.backward);
    free(work.goals.items);
    free(work.first_goals);
}
