/* A traveller off the ground. The survey proved each leap from a standstill on its node; a
 * traveller comes at a run from anywhere, so it rehearses the leap before committing to it. */
#include "nav/follow/traveller.h"

static bw_leg leg_of(const bw_journey *journey, const bw_link *link)
{
    const bw_vec3 shift = bw_node_shift(journey->nav, &journey->nav->nodes[link->to],
                                        journey->stage->physics.scene.solids);
    return (bw_leg){ .kind = link->kind, .style = link->style, .aim = bw_add(link->aim, shift) };
}

/* Leaves `trial` as it ended, so that the next link can be rehearsed from there. */
static bool rehearse(const bw_journey *journey, const bw_link *link, bw_leg leg, bw_trial *trial)
{
    const bw_nav *nav = journey->nav;
    const bw_node *to = &nav->nodes[link->to];
    const float reach = to->kind == BW_NODE_AIR ? nav->pickup_reach : 2 * nav->movement.half_width;
    *trial = (bw_trial){ .leg = leg,
                         .finish = to->kind > BW_NODE_WATER ? BW_ON_TOUCHING : BW_AT_THE_AIM,
                         .reach = to->trigger == BW_NONE ? reach : 0,
                         .body = trial->body,
                         .damage = trial->damage };
    const bw_trial_result result = bw_trial_run(journey->stage, trial);
    return to->trigger == BW_NONE ? result == BW_ARRIVED
                                  : result == BW_CARRIED && trial->carrier == to->trigger;
}

/* Tries the link's own way of steering first. */
static bool rehearse_any_style(const bw_journey *journey, const bw_link *link, bw_leg *leg,
                               bw_trial *trial)
{
    const bw_trial start = *trial;
    *leg = leg_of(journey, link);
    for (uint32_t i = 0; i <= BW_AIR_MEET; i++) {
        leg->style = (link->style + i) % (BW_AIR_MEET + 1);
        *trial = start;
        if (rehearse(journey, link, *leg, trial))
            return true;
    }
    return false;
}

/* How a pad is stepped on decides where it throws, and a leap for an item must end somewhere. */
static bool rehearse_sequel(const bw_traveller *traveller, const bw_journey *journey, int32_t index,
                            bw_trial *trial)
{
    const bw_route *route = &traveller->route;
    const bw_node *via = &journey->nav->nodes[route->nodes[index + 1]];
    if (via->kind != BW_NODE_PAD && via->kind != BW_NODE_AIR)
        return true;
    if (via->kind == BW_NODE_PAD)
        bw_touch_carry(journey->stage, via->trigger, &trial->body);
    const bool routed = index + 1 < route->link_count;
    if (!routed && via[1].first_link == via->first_link)
        return false;
    bw_leg leg;
    return rehearse_any_style(
               journey, &journey->nav->links[routed ? route->links[index + 1] : via->first_link],
               &leg, trial) &&
           (!routed || journey->nav->nodes[route->nodes[index + 2]].kind != BW_NODE_AIR ||
            rehearse_sequel(traveller, journey, index + 1, trial));
}

static void begin(bw_traveller *traveller, const bw_journey *journey, int32_t link, bw_leg leg)
{
    traveller->leg_link = link;
    traveller->leg = leg;
    traveller->leg_started_ms = journey->time_ms;
    traveller->heading_for = leg.aim;
    traveller->held_ms = 0;
}

bool bw_leg_try(bw_traveller *traveller, const bw_journey *journey, int32_t index)
{
    const int32_t link = traveller->route.links[index];
    const bw_leg leg = leg_of(journey, &journey->nav->links[link]);
    bw_trial trial = { .body = *journey->body };
    if (!rehearse(journey, &journey->nav->links[link], leg, &trial) ||
        !rehearse_sequel(traveller, journey, index, &trial))
        return false;
    if (trial.damage >= journey->toughness) {
        bw_itinerary_fail(traveller, journey, link);
        return false;
    }
    begin(traveller, journey, link, leg);
    return true;
}

bool bw_leg_rocket_jump(bw_traveller *traveller, const bw_journey *journey)
{
    const int32_t link = journey->nav->rocket_jumps[traveller->rocket_jump].link;
    bw_leg leg = leg_of(journey, &journey->nav->links[link]);
    leg.kick = journey->kick;
    bw_trial trial = { .body = *journey->body };
    if (!rehearse(journey, &journey->nav->links[link], leg, &trial))
        return false;
    begin(traveller, journey, link, leg);
    traveller->rocket_jump = traveller->at = BW_NONE;
    return true;
}

static bool try_in_flight(bw_traveller *traveller, const bw_journey *journey, int32_t link)
{
    bw_trial trial = { .body = *journey->body };
    bw_leg leg;
    if (!rehearse_any_style(journey, &journey->nav->links[link], &leg, &trial))
        return false;
    begin(traveller, journey, link, leg);
    return true;
}

/* Being thrown again by the pad it is on does not count. */
static bool ends_well(const bw_traveller *traveller, const bw_journey *journey, bw_vec3 aim)
{
    bw_trial trial = { .leg = { .kind = BW_LINK_FLY, .aim = aim, .launched = true },
                       .finish = BW_ON_LANDING,
                       .body = *journey->body };
    const bw_trial_result result = bw_trial_run(journey->stage, &trial);
    const int32_t own =
        traveller->node == BW_NONE ? BW_NONE : journey->nav->nodes[traveller->node].trigger;
    return result == BW_CARRIED
               ? trial.carrier != own
               : result == BW_ARRIVED && bw_touch_of(journey->stage, &trial.body).harm == 0;
}

/* Any floor is better than bouncing on a pad for ever. */
static bool escape(bw_traveller *traveller, const bw_journey *journey)
{
    const bw_body *body = journey->body;
    const float seconds = bw_time_to_land(body->velocity.z, 0, journey->stage->physics.gravity) + 1;
    const bw_vec3 onward = bw_advance(body->origin, bw_flat(body->velocity), seconds);
    for (int32_t heading = -1; heading < BW_HEADINGS; heading++) {
        bw_vec3 aim = bw_raised(onward, -journey->stage->physics.gravity / 2);
        if (heading >= 0)
            aim = bw_advance(aim, bw_heading_vector(heading),
                             journey->nav->settings.survey.leap_reach);
        if (ends_well(traveller, journey, aim)) {
            traveller->heading_for = aim;
            return true;
        }
    }
    return false;
}

void bw_leg_fly_on(bw_traveller *traveller, const bw_journey *journey, int32_t node)
{
    traveller->leg_link = BW_NONE;
    traveller->node = node;
    if (node == BW_NONE)
        return;
    const bool routed =
        bw_itinerary_update(traveller, journey) && traveller->at < traveller->route.link_count;
    const int32_t wanted = routed ? traveller->route.links[traveller->at] : BW_NONE;
    if (routed && try_in_flight(traveller, journey, wanted))
        return;
    if (routed)
        bw_itinerary_fail(traveller, journey, wanted);
    const bw_node *from = &journey->nav->nodes[node];
    for (int32_t link = from->first_link; link < from[1].first_link; link++)
        if (link != wanted &&
            (journey->nav->nodes[journey->nav->links[link].to].flags & BW_NODE_RETURNS) &&
            try_in_flight(traveller, journey, link))
            return;
    if (!escape(traveller, journey) && from[1].first_link > from->first_link) {
        const int32_t link = routed ? wanted : from->first_link;
        begin(traveller, journey, link, leg_of(journey, &journey->nav->links[link]));
    }
}

void bw_leg_review(bw_traveller *traveller, const bw_journey *journey)
{
    const bw_nav *nav = journey->nav;
    const bw_body *body = journey->body;
    const int32_t link = traveller->leg_link;
    const bw_node *to = &nav->nodes[nav->links[link].to];
    traveller->leg.aim = leg_of(journey, &nav->links[link]).aim;
    const bw_vec3 gap = bw_sub(traveller->leg.aim, body->origin);
    if (to->kind == BW_NODE_AIR &&
        bw_max(bw_max(fabsf(gap.x), fabsf(gap.y)), fabsf(gap.z)) <= nav->pickup_reach) {
        bw_leg_fly_on(traveller, journey, nav->links[link].to);
        return;
    }
    const int32_t taken_ms = journey->time_ms - traveller->leg_started_ms;
    const bool level = fabsf(gap.z) <= 2 * nav->movement.step_height;
    const bool there = level && bw_length(bw_flat(gap)) <= nav->settings.survey.spacing;
    const bool down = !bw_is_airborne(body) && traveller->pad == BW_NONE;
    const bool timed_out = taken_ms > (traveller->leg.launched || bw_is_swimming(body)
                                           ? journey->settings->travel.flight_time_ms
                                           : journey->settings->travel.line_up_time_ms);
    /* A drop may touch a ledge or slide down a slope on its way. */
    const bool midway = traveller->leg.kind == BW_LINK_DROP && gap.z < 0 && !level &&
                        taken_ms <= journey->settings->travel.line_up_time_ms;
    const bool bobbing = traveller->leg.kind == BW_LINK_SWIM && body->depth > 0;
    const bool landed = down && traveller->leg.launched && !midway && !bobbing;
    if (!(down && there && to->trigger == BW_NONE) && !landed && !timed_out)
        return;
    traveller->leg_link = BW_NONE;
    if (timed_out || gap.z > 2 * nav->movement.step_height)
        bw_itinerary_fail(traveller, journey, link);
}

/* The floor nearest to where the body would come down, were there floor at `height`. */
static int32_t floor_near_the_fall(const bw_journey *journey, float height)
{
    const bw_body *body = journey->body;
    const float seconds =
        bw_time_to_land(body->velocity.z, height - body->origin.z, journey->stage->physics.gravity);
    bw_vec3 point = bw_advance(body->origin, bw_flat(body->velocity), seconds);
    point.z = height;
    return bw_nav_nearest(journey->nav, point, journey->settings->travel.fall_search, BW_NONE, 0);
}

bw_steer bw_leg_recover(bw_traveller *traveller, const bw_journey *journey)
{
    const bw_nav *nav = journey->nav;
    const bw_physics *physics = &journey->stage->physics;
    const bw_body *body = journey->body;
    const bw_node *last = traveller->node == BW_NONE ? NULL : &nav->nodes[traveller->node];
    const float reach = bw_length(body->velocity) / nav->settings.survey.spacing;
    if (last && (float)last->brink < reach &&
        !ends_well(traveller, journey, traveller->heading_for)) {
        const int32_t nearest = floor_near_the_fall(journey, last->origin.z);
        const bool better =
            nearest != BW_NONE && ends_well(traveller, journey, nav->nodes[nearest].origin);
        traveller->heading_for = better ? nav->nodes[nearest].origin : last->origin;
    }
    bw_leg leg = { .kind = BW_LINK_FLY, .aim = traveller->heading_for, .launched = true };
    /* Going down stairs is a string of short falls, through which one keeps running. */
    if (last && last->kind == BW_NODE_FLOOR && (float)last->brink >= reach)
        return (bw_steer){ .wish = bw_unit(bw_flat(bw_sub(leg.aim, body->origin))) };
    return bw_pilot(&nav->settings, physics, body, &leg);
}
