/* A traveller's route: keeping it current, cutting its corners, and going round what has failed. */
#include "nav/follow/traveller.h"

/* Keeps the cost of a shunned link from overflowing. */
enum { MAX_COUNTED_FAILURES = 16 };

static bool shuns_anything(bw_traveller *traveller, int32_t time_ms)
{
    bool any = false;
    for (int32_t i = 0; i < BW_MAX_SHUNNED; i++) {
        if (traveller->link_failures[i].until_ms <= time_ms) {
            traveller->link_failures[i].failures = 0;
            traveller->shunned[i].cost = 0;
        }
        any |= traveller->shunned[i].cost > 0;
    }
    return any;
}

static bw_destination destination(const bw_traveller *traveller, const bw_nav *nav)
{
    for (int32_t i = 0; i < nav->opener_count && traveller->opening_gate != BW_NONE; i++)
        if (nav->openers[i].gate == traveller->opening_gate)
            return (bw_destination){ nav->openers[i].place, BW_NONE };
    return traveller->rocket_jump == BW_NONE
               ? traveller->to
               : (bw_destination){ nav->rocket_jumps[traveller->rocket_jump].place, BW_NONE };
}

static bool is_still_on_route(bw_traveller *traveller, const bw_journey *journey)
{
    const bw_route *route = &traveller->route;
    if (traveller->at == BW_NONE)
        return false;
    const int32_t last =
        bw_imin(traveller->at + journey->settings->travel.rejoin, route->link_count);
    for (int32_t i = traveller->at; i <= last; i++) {
        if (route->nodes[i] == traveller->node) {
            traveller->at = i;
            return route->complete || i <= route->link_count / 2;
        }
    }
    return false;
}

/* Strafing and cutting corners leave a body beside its route most of the time. A plain step onto a
 * later node of it needs no new search. */
static bool steps_back_onto_route(bw_traveller *traveller, const bw_journey *journey)
{
    const bw_nav *nav = journey->nav;
    bw_route *route = &traveller->route;
    if (traveller->at == BW_NONE || traveller->node == BW_NONE ||
        journey->time_ms < traveller->careful_until_ms)
        return false;
    const bw_node *node = &nav->nodes[traveller->node];
    const int32_t last = bw_imin(traveller->at + journey->settings->travel.step_back,
                                 route->complete ? route->link_count : route->link_count / 2);
    for (int32_t i = last; i > traveller->at; i--) {
        for (int32_t link = node->first_link; link < node[1].first_link; link++) {
            const bw_link *step = &nav->links[link];
            if (step->to != route->nodes[i] || step->kind != BW_LINK_WALK ||
                step->cost > 2 * nav->links[route->links[i - 1]].cost ||
                !bw_link_is_plain(nav, node, step))
                continue;
            traveller->at = i - 1;
            route->nodes[i - 1] = traveller->node;
            route->links[i - 1] = link;
            return true;
        }
    }
    return false;
}

bool bw_itinerary_update(bw_traveller *traveller, const bw_journey *journey)
{
    if (is_still_on_route(traveller, journey) || steps_back_onto_route(traveller, journey))
        return true;
    const bw_destination to = destination(traveller, journey->nav);
    const bw_shunned *shunned =
        shuns_anything(traveller, journey->time_ms) ? traveller->shunned : NULL;
    const bool found = traveller->node != BW_NONE && (to.place != BW_NONE || to.node != BW_NONE) &&
                       bw_route_find(journey->nav, &traveller->search, traveller->node, to, shunned,
                                     &traveller->route);
    traveller->at = found ? 0 : BW_NONE;
    traveller->shortcut_node = BW_NONE;
    traveller->plain_links = 0;
    traveller->may_need_opener = journey->nav->opener_count > 0;
    return found;
}

/* Each node vouches for a disc of plain floor, so a line that passes through the disc of every node
 * on the way needs no trace. */
bool bw_itinerary_is_straight(const bw_traveller *traveller, const bw_journey *journey, int32_t end)
{
    const bw_nav *nav = journey->nav;
    const float spacing = nav->settings.survey.spacing;
    const bw_vec3 start = journey->body->origin;
    const bw_vec3 line =
        bw_unit(bw_flat(bw_sub(nav->nodes[traveller->route.nodes[end]].origin, start)));
    for (int32_t i = traveller->at + 1; i < end; i++) {
        const bw_node *node = &nav->nodes[traveller->route.nodes[i]];
        const float aside = fabsf(bw_cross(line, bw_sub(node->origin, start)).z);
        if (aside > spacing * bw_max((float)node->room - 0.5F, 0.25F))
            return false;
    }
    return true;
}

static bool has_room_until(const bw_traveller *traveller, const bw_nav *nav, int32_t end)
{
    for (int32_t i = traveller->at; i <= end; i++)
        if (nav->nodes[traveller->route.nodes[i]].room == 0)
            return false;
    return true;
}

/* A body is up to half a cell to one side of its node, which is enough to catch on a corner. */
static bool is_unobstructed(const bw_journey *journey, bw_vec3 point)
{
    return bw_nav_is_open_between(journey->nav, journey->body->origin, point,
                                  journey->body->crouched);
}

/* Back onto the line of the link, which is known to work, and a little past it: a push almost
 * straight at a corner is too weak sideways to beat friction. */
static bw_vec3 onto_the_line(const bw_journey *journey, bw_vec3 from, bw_vec3 to)
{
    const float stride = journey->nav->settings.survey.spacing / 2;
    const bw_vec3 along = bw_unit(bw_flat(bw_sub(to, from)));
    const bw_vec3 left = bw_v3(-along.y, along.x, 0);
    const float aside = bw_dot(bw_sub(from, journey->body->origin), left);
    const float across = aside + bw_clamp(aside * stride, -stride, stride) / 2;
    return bw_advance(bw_advance(journey->body->origin, along, stride), left, across);
}

bw_vec3 bw_itinerary_position(const bw_traveller *traveller, const bw_journey *journey,
                              int32_t index)
{
    const bw_node *node = &journey->nav->nodes[traveller->route.nodes[index]];
    return bw_add(node->origin,
                  bw_node_shift(journey->nav, node, journey->stage->physics.scene.solids));
}

bw_vec3 bw_itinerary_shortcut(const bw_traveller *traveller, const bw_journey *journey,
                              int32_t last)
{
    const bw_nav *nav = journey->nav;
    const bw_node *here = &nav->nodes[traveller->node];
    const int32_t next = bw_imin(traveller->at + 1, last);
    const bw_vec3 step = bw_itinerary_position(traveller, journey, next);
    if (here->kind == BW_NODE_WATER || here->mover != BW_NONE)
        return step;
    const bool careful = journey->time_ms < traveller->careful_until_ms;
    int32_t end =
        careful ? next : bw_imin(last, traveller->at + journey->settings->travel.shortcut);
    while (end > next && !bw_itinerary_is_straight(traveller, journey, end))
        end--;
    const bool roomy = has_room_until(traveller, nav, end);
    for (; end > next; end = (end + next) / 2) {
        const bw_vec3 point = bw_itinerary_position(traveller, journey, end);
        if (roomy || is_unobstructed(journey, point))
            return point;
    }
    const bool scrapes = nav->links[traveller->route.links[traveller->at]].scrapes;
    return roomy || scrapes || is_unobstructed(journey, step)
               ? step
               : onto_the_line(journey, here->origin, step);
}

void bw_itinerary_fail(bw_traveller *traveller, const bw_journey *journey, int32_t link)
{
    const bw_link *failed = &journey->nav->links[link];
    const float radius = journey->nav->settings.survey.leap_gap;
    int32_t slot = 0;
    bool known = false;
    for (int32_t i = 0; i < BW_MAX_SHUNNED && !known; i++) {
        known = traveller->link_failures[i].until_ms > journey->time_ms &&
                traveller->shunned[i].kind == failed->kind &&
                bw_distance(traveller->shunned[i].origin, failed->aim) < radius;
        if (known || traveller->link_failures[i].until_ms < traveller->link_failures[slot].until_ms)
            slot = i;
    }
    bw_link_failure *link_failure = &traveller->link_failures[slot];
    if (!known) {
        link_failure->failures = 0;
        traveller->shunned[slot] = (bw_shunned){ failed->aim, radius, failed->kind, 0 };
    }
    traveller->careful_until_ms = journey->time_ms + journey->settings->travel.careful_time_ms;
    link_failure->failures++;
    link_failure->until_ms = journey->time_ms + journey->settings->travel.shun_time_ms;
    const int32_t over =
        bw_imin(link_failure->failures - journey->settings->travel.tries + 1, MAX_COUNTED_FAILURES);
    traveller->shunned[slot].cost =
        bw_imax(over, 0) * journey->settings->travel.shun_cost_ms * BW_COST_PER_SECOND / 1000;
    traveller->at = BW_NONE;
    traveller->held_ms = 0;
}

bw_vec3 bw_traveller_ahead(const bw_traveller *traveller, const bw_nav *nav, float distance)
{
    if (traveller->at == BW_NONE)
        return traveller->heading_for;
    const bw_route *route = &traveller->route;
    bw_vec3 point = nav->nodes[route->nodes[traveller->at]].origin;
    for (int32_t i = traveller->at + 1; i <= route->link_count && distance > 0; i++) {
        const bw_node *node = &nav->nodes[route->nodes[i]];
        distance -= bw_distance(point, node->origin);
        point = node->origin;
        if (node->kind == BW_NODE_PORTAL)
            break;
    }
    return point;
}
