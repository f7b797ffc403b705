/* What can be reached, and the cost from everywhere to each place that bots often go. */
#include <stdlib.h>

#include "nav/field.h"
#include "nav/gates.h"
#include "nav/survey.h"

enum { MAX_LANDMARKS = 64, MAX_NESTED_GATES = 8 };

typedef struct atlas {
    bw_nav *nav;
    bw_backward backward;
} atlas;

/* Starts the next place's row of costs, with no goal in it yet. */
static uint16_t *blank_row(const bw_nav *nav)
{
    uint16_t *costs = nav->costs + (size_t)nav->place_count * (size_t)nav->node_count;
    for (int32_t node = 0; node < nav->node_count; node++)
        costs[node] = BW_UNREACHABLE;
    return costs;
}

/* Makes a place of the row if it has a goal; otherwise returns BW_NONE. */
static int32_t add_place(atlas *work, uint16_t *costs, bw_vec3 origin, int32_t shut)
{
    bw_nav *nav = work->nav;
    int32_t nearest = BW_NONE;
    for (int32_t node = 0; node < nav->node_count; node++)
        if (costs[node] == 0 &&
            (nearest == BW_NONE || bw_distance_squared(nav->nodes[node].origin, origin) <
                                       bw_distance_squared(nav->nodes[nearest].origin, origin)))
            nearest = node;
    if (nearest == BW_NONE)
        return BW_NONE;
    bw_field_fill(&work->backward, shut, costs);
    nav->places[nav->place_count] = (bw_place){ origin, nearest, shut };
    return nav->place_count++;
}

/* A link through a gate costs the errand to its opener and back, and is no link at all where the
 * opener cannot be got to, or the gate would have shut again. Returns whether any became usable. */
static bool price_gate(bw_nav *nav, int32_t gate, const uint16_t *errands,
                       const uint16_t *plain_costs)
{
    const bw_stop *stops = nav->level->movers[gate].stops;
    const float travel = bw_distance(stops[0].origin, stops[1].origin) / bw_max(stops[0].speed, 1);
    const float open = stops[1].wait_ms < 0 ? INFINITY : travel + bw_seconds(stops[1].wait_ms);
    bool gained = false;
    for (int32_t node = 0; node < nav->node_count; node++) {
        if ((float)errands[node] / BW_COST_PER_SECOND > open)
            continue;
        for (int32_t i = nav->nodes[node].first_link; i < nav->nodes[node + 1].first_link; i++) {
            bw_link *link = &nav->links[i];
            if (link->cost == BW_UNREACHABLE &&
                bw_link_opens(nav, &nav->nodes[node], link) == gate) {
                link->cost = (uint16_t)bw_imin(plain_costs[i] + 2 * errands[node], BW_UNREACHABLE);
                gained |= link->cost != BW_UNREACHABLE;
            }
        }
    }
    return gained;
}

static bool add_opener_places(atlas *work, const uint16_t *plain_costs)
{
    bw_nav *nav = work->nav;
    bool gained = false;
    nav->place_count = 0;
    for (int32_t first = 0, end = 0; first < nav->opener_count;) {
        const int32_t gate = nav->openers[first].gate;
        while (end < nav->opener_count && nav->openers[end].gate == gate)
            end++;
        uint16_t *costs = blank_row(nav);
        for (int32_t node = 0; node < nav->node_count; node++)
            for (int32_t i = first; i < end && costs[node] != 0; i++)
                if (bw_opener_serves(nav, &nav->openers[i], &nav->nodes[node]))
                    costs[node] = 0;
        const int32_t place = add_place(work, costs, nav->openers[first].point, gate);
        gained |= price_gate(nav, gate, costs, plain_costs);
        for (; first < end; first++)
            nav->openers[first].place = place;
    }
    return gained;
}

/* All gates start shut, and each round opens those whose openers can by then be got to, so that no
 * gate is ever counted on to reach its own opener. */
static void add_openers(atlas *work)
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

static void mark_reached(bw_nav *nav, const int32_t *starts, int32_t start_count)
{
    int32_t *queue = BW_NEW(int32_t, nav->node_count + start_count);
    int32_t count = 0;
    for (; count < start_count; count++) {
        queue[count] = starts[count];
        nav->nodes[starts[count]].flags |= BW_NODE_REACHED;
    }
    for (int32_t at = 0; at < count; at++) {
        const bw_node *node = &nav->nodes[queue[at]];
        for (int32_t i = node->first_link; i < node[1].first_link; i++) {
            bw_node *next = &nav->nodes[nav->links[i].to];
            const bool usable =
                nav->links[i].cost != BW_UNREACHABLE || nav->links[i].kind == BW_LINK_BLAST;
            if (usable && !(next->flags & BW_NODE_REACHED)) {
                next->flags |= BW_NODE_REACHED;
                queue[count++] = nav->links[i].to;
            }
        }
    }
    free(queue);
}

/* A pit is reached from everywhere but leads to little, even with an item in it. So a node counts
 * as returning to the map if it leads to a spawn point, or to a third as many items as the
 * best-placed node does. */
static void mark_returns(atlas *work, const bw_survey *survey, int32_t first_item_place)
{
    bw_nav *nav = work->nav;
    int32_t *leads = BW_NEW(int32_t, nav->node_count);
    int32_t most = 0;
    for (int32_t place = first_item_place; place < nav->place_count; place++) {
        const uint16_t *costs = bw_costs_to(nav, place);
        for (int32_t node = 0; node < nav->node_count; node++) {
            leads[node] += costs[node] != BW_UNREACHABLE;
            most = bw_imax(most, leads[node]);
        }
    }
    uint16_t *to_a_spawn = blank_row(nav);
    for (int32_t i = 0; i < survey->starts.count; i++)
        to_a_spawn[survey->starts.items[i]] = 0;
    bw_field_fill(&work->backward, BW_NONE, to_a_spawn);
    for (int32_t node = 0; node < nav->node_count; node++)
        if (3 * leads[node] >= most || to_a_spawn[node] != BW_UNREACHABLE)
            nav->nodes[node].flags |= BW_NODE_RETURNS;
    free(leads);
}

static void add_spots(atlas *work)
{
    bw_nav *nav = work->nav;
    nav->spot_places = BW_NEW(int32_t, nav->level->spot_count);
    for (int32_t i = 0; i < nav->level->spot_count; i++) {
        const bw_spot *spot = &nav->level->spots[i];
        uint16_t *costs = blank_row(nav);
        for (int32_t node = 0; node < nav->node_count && !spot->gift; node++) {
            const bw_node *here = &nav->nodes[node];
            /* An item caught on the way into a pit is not within reach. */
            const bool survived =
                here->kind != BW_NODE_AIR || here[1].first_link > here->first_link;
            if (bw_survey_collects(nav, here, spot) && (here->flags & BW_NODE_REACHED) && survived)
                costs[node] = 0;
        }
        nav->spot_places[i] = add_place(work, costs, spot->origin, BW_NONE);
    }
}

static void claim_nodes(bw_nav *nav, int32_t place, uint16_t *least)
{
    const uint16_t *costs = bw_costs_to(nav, place);
    for (int32_t node = 0; node < nav->node_count; node++) {
        if (costs[node] < least[node]) {
            least[node] = costs[node];
            nav->nodes[node].place = (int16_t)place;
        }
    }
}

/* Farthest first, until every good spot of floor is near some place. */
static void add_landmarks(atlas *work, int32_t first_item_place)
{
    bw_nav *nav = work->nav;
    uint16_t *least = BW_NEW(uint16_t, nav->node_count);
    for (int32_t node = 0; node < nav->node_count; node++) {
        least[node] = BW_UNREACHABLE;
        nav->nodes[node].place = BW_NONE;
    }
    for (int32_t place = first_item_place; place < nav->place_count; place++)
        claim_nodes(nav, place, least);
    nav->first_landmark = nav->place_count;
    for (; nav->landmark_count < MAX_LANDMARKS; nav->landmark_count++) {
        int32_t farthest = BW_NONE;
        int32_t most = nav->settings.survey.landmark_gap_ms * BW_COST_PER_SECOND / 1000;
        for (int32_t node = 0; node < nav->node_count; node++) {
            const bw_node *here = &nav->nodes[node];
            if (least[node] > most && here->kind == BW_NODE_FLOOR && here->room > 0 &&
                here->mover == BW_NONE && here->flags == (BW_NODE_REACHED | BW_NODE_RETURNS)) {
                most = least[node];
                farthest = node;
            }
        }
        if (farthest == BW_NONE)
            break;
        uint16_t *costs = blank_row(nav);
        costs[farthest] = 0;
        claim_nodes(nav, add_place(work, costs, nav->nodes[farthest].origin, BW_NONE), least);
    }
    free(least);
}

/* Where a swimmer can breathe and nothing hurts. */
static void add_refuge(atlas *work)
{
    bw_nav *nav = work->nav;
    uint16_t *costs = blank_row(nav);
    for (int32_t node = 0; node < nav->node_count; node++) {
        const bw_node *here = &nav->nodes[node];
        if (here->kind <= BW_NODE_WATER && !(here->flags & (BW_NODE_SUBMERGED | BW_NODE_HURTS)))
            costs[node] = 0;
    }
    nav->refuge = add_place(work, costs, nav->nodes[0].origin, BW_NONE);
}

static void add_vaults(atlas *work)
{
    bw_nav *nav = work->nav;
    for (int32_t i = 0; i < nav->vault_count; i++) {
        uint16_t *costs = blank_row(nav);
        costs[nav->vaults[i].node] = 0;
        nav->vaults[i].place =
            add_place(work, costs, nav->nodes[nav->vaults[i].node].origin, BW_NONE);
    }
}

void bw_survey_find_places(bw_survey *survey)
{
    bw_nav *nav = survey->nav;
    bw_nav_find_openers(nav);
    /* Room for the most there could be; pages that stay untouched cost nothing. */
    const int32_t most =
        nav->opener_count + nav->level->spot_count + MAX_LANDMARKS + BW_MAX_VAULTS + 2;
    nav->places = BW_NEW(bw_place, most);
    nav->costs = bw_alloc((size_t)most * (size_t)nav->node_count, sizeof *nav->costs);
    atlas work = { .nav = nav };
    add_openers(&work);
    mark_reached(nav, survey->starts.items, survey->starts.count);
    add_refuge(&work);
    const int32_t first_item_place = nav->place_count;
    add_spots(&work);
    mark_returns(&work, survey, first_item_place);
    add_landmarks(&work, first_item_place);
    bw_survey_find_vaults(survey);
    add_vaults(&work);
    bw_backward_free(&work.backward);
}
