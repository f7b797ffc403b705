/* A traveller among doors, lifts and platforms, and the buttons that work them. */
#include "nav/follow/traveller.h"
#include "nav/gates.h"

static float distance_from_stop(const bw_journey *journey, int32_t mover, int32_t stop)
{
    return bw_distance(journey->stage->physics.scene.solids[mover].origin,
                       journey->nav->level->movers[mover].stops[stop].origin);
}

static bool is_at_stop(const bw_journey *journey, int32_t mover, int32_t stop)
{
    return mover == BW_NONE ||
           distance_from_stop(journey, mover, stop) < journey->nav->movement.step_height;
}

static bool is_at_rest(const bw_journey *journey, int32_t mover)
{
    return distance_from_stop(journey, mover, 0) < 0.5F;
}

bool bw_passage_is_open(const bw_traveller *traveller, const bw_journey *journey, int32_t index)
{
    const bw_nav *nav = journey->nav;
    const bw_node *from = &nav->nodes[traveller->route.nodes[index]];
    const bw_link *link = &nav->links[traveller->route.links[index]];
    const bw_node *to = &nav->nodes[link->to];
    if (link->kind == BW_LINK_RIDE || (link->timed && index >= traveller->clear_links))
        return false;
    if (from->mover != to->mover &&
        !(is_at_stop(journey, from->mover, from->stop) && is_at_stop(journey, to->mover, to->stop)))
        return false;
    if (link->gate == BW_NONE || is_at_stop(journey, link->gate, link->gate_stop))
        return true;
    /* A door that opens for whoever comes near does so faster than they can run into it. */
    const bw_mover *gate = &nav->level->movers[link->gate];
    return gate->kind == BW_MOVER_DOOR && gate->has_zone && link->gate_stop == 1;
}

void bw_passage_stand_clear(const bw_traveller *traveller, const bw_journey *journey, int32_t index,
                            bw_vec3 *spot)
{
    const bw_nav *nav = journey->nav;
    const bw_link *link = &nav->links[traveller->route.links[index]];
    const bw_node *here = &nav->nodes[traveller->node];
    if (link->gate == BW_NONE || link->gate_stop != 0 ||
        nav->level->movers[link->gate].kind != BW_MOVER_LIFT ||
        (here->mover != link->gate && !(here->flags & BW_NODE_SWEPT)))
        return;
    float least = INFINITY;
    for (int32_t heading = 0; heading < BW_HEADINGS; heading++) {
        const int32_t node = bw_nav_clear_along(nav, traveller->node, heading, BW_NODE_SWEPT);
        if (node != BW_NONE && bw_distance(nav->nodes[node].origin, here->origin) < least) {
            least = bw_distance(nav->nodes[node].origin, here->origin);
            *spot = nav->nodes[node].origin;
        }
    }
}

bool bw_passage_begin_opening(bw_traveller *traveller, const bw_journey *journey)
{
    const bw_nav *nav = journey->nav;
    const bw_route *route = &traveller->route;
    for (int32_t i = traveller->at; i < route->link_count && traveller->may_need_opener; i++) {
        const int32_t gate =
            bw_link_opens(nav, &nav->nodes[route->nodes[i]], &nav->links[route->links[i]]);
        if (gate == BW_NONE)
            continue;
        if (gate == traveller->opening_gate || !is_at_rest(journey, gate))
            return false;
        for (int32_t j = 0; j < nav->opener_count; j++) {
            const bw_opener *opener = &nav->openers[j];
            if (opener->gate == gate && opener->place != BW_NONE &&
                bw_cost_to(nav, opener->place, traveller->node) != BW_UNREACHABLE) {
                traveller->opening_gate = gate;
                traveller->opening_link = route->links[i];
                traveller->at = BW_NONE;
                return true;
            }
        }
        return false;
    }
    traveller->may_need_opener = false;
    return false;
}

static void end_opening(bw_traveller *traveller)
{
    traveller->opening_gate = BW_NONE;
    traveller->at = BW_NONE;
    traveller->held_ms = 0;
}

void bw_passage_review_opening(bw_traveller *traveller, const bw_journey *journey)
{
    if (traveller->opening_gate != BW_NONE && !is_at_rest(journey, traveller->opening_gate))
        end_opening(traveller);
}

bw_guidance bw_passage_work_opener(bw_traveller *traveller, const bw_journey *journey)
{
    const bw_nav *nav = journey->nav;
    const bw_node *node = &nav->nodes[traveller->node];
    const bw_physics *physics = &journey->stage->physics;
    bw_guidance guidance = { .state = BW_TRAVEL_WAITING,
                             .steer = bw_steer_to_point(physics, journey->body, node->origin) };
    for (int32_t i = 0; i < nav->opener_count; i++) {
        const bw_opener *opener = &nav->openers[i];
        if (opener->gate != traveller->opening_gate || !bw_opener_serves(nav, opener, node))
            continue;
        guidance.focus = opener->point;
        guidance.shoot = guidance.must_face = opener->shoot;
        if (!opener->shoot && opener->button != BW_NONE)
            guidance.steer.wish = bw_unit(bw_sub(opener->point, journey->body->origin));
        break;
    }
    traveller->held_ms += journey->time_ms - traveller->last_ms;
    if (traveller->held_ms > journey->settings->travel.button_time_ms) {
        bw_itinerary_fail(traveller, journey, traveller->opening_link);
        end_opening(traveller);
    }
    return guidance;
}
