/* A traveller off the ground. The survey proved each leap from a standstill on its node; a
 * traveller comes at a run from anywhere, so it rehearses the leap before committing to it. */
#include "nav/traveller.h"

enum { LONGEST_LEG_MS = 10000, RESCUE_CELLS = 3 };

static bw_leg leg_of(const bw_journey *journey, const bw_link *link)
{
    const bw_vec3 shift = bw_node_shift(journey->nav, &journey->nav->nodes[link->to],
                                        journey->stage->physics.scene.solids);
    return (bw_leg){ .kind = link->kind, .style = link->style, .aim = bw_add(link->aim, shift) };
}

static bool rehearse(const bw_journey *journey, const bw_link *link, bw_leg leg, float *damage)
{
    const bw_nav *nav = journey->nav;
    const bw_node *to = &nav->nodes[link->to];
    bw_trial trial = { .leg = leg,
                       .finish = to->kind > BW_NODE_WATER ? BW_ON_TOUCHING : BW_AT_THE_AIM,
                       .reach = to->kind == BW_NODE_AIR ? nav->pickup_reach
                                                        : 2 * nav->movement.half_width,
                       .body = *journey->body };
    if (to->trigger != BW_NONE)
        trial.reach = 0;
    const bw_ending ending = bw_trial_run(journey->stage, &trial);
    *damage = trial.damage;
    return to->trigger == BW_NONE ? ending == BW_ARRIVED
                                  : ending == BW_CARRIED && trial.carrier == to->trigger;
}

static void begin(bw_traveller *traveller, const bw_journey *journey, int32_t link, bw_leg leg)
{
    traveller->leg_link = link;
    traveller->leg = leg;
    traveller->leg_started_ms = journey->time_ms;
    traveller->heading_for = leg.aim;
    traveller->held_ms = 0;
}

bool bw_leg_try(bw_traveller *traveller, const bw_journey *journey, int32_t link)
{
    const bw_leg leg = leg_of(journey, &journey->nav->links[link]);
    float damage;
    if (!rehearse(journey, &journey->nav->links[link], leg, &damage))
        return false;
    if (damage >= journey->toughness && journey->body->ground != BW_NONE &&
        traveller->pad == BW_NONE) {
        bw_itinerary_fail(traveller, journey, link);
        return false;
    }
    begin(traveller, journey, link, leg);
    return true;
}

static bool try_any_style(bw_traveller *traveller, const bw_journey *journey, int32_t link)
{
    if (bw_leg_try(traveller, journey, link))
        return true;
    const bw_link *row = &journey->nav->links[link];
    bw_leg leg = leg_of(journey, row);
    for (leg.style = BW_AIR_LAND; leg.style <= BW_AIR_MEET; leg.style++) {
        float damage;
        if (leg.style != row->style && rehearse(journey, row, leg, &damage)) {
            begin(traveller, journey, link, leg);
            return true;
        }
    }
    return false;
}

static bool lands_safely(const bw_journey *journey, bw_vec3 aim, bw_ending *ending)
{
    bw_trial trial = { .leg = { .kind = BW_LINK_FLY, .aim = aim, .launched = true },
                       .finish = BW_ON_LANDING,
                       .body = *journey->body };
    *ending = bw_trial_run(journey->stage, &trial);
    return *ending == BW_ARRIVED && bw_contact_of(journey->stage, &trial.body).harm == 0;
}

/* Any floor is better than bouncing on a pad for ever. */
static bool escape(bw_traveller *traveller, const bw_journey *journey)
{
    for (int32_t heading = 0; heading < BW_HEADINGS; heading++) {
        const bw_vec3 aim = bw_advance(journey->body->origin, bw_heading_vector(heading),
                                       journey->nav->settings.survey.leap_reach);
        bw_ending ending;
        if (lands_safely(journey, aim, &ending)) {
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
    if (routed && try_any_style(traveller, journey, wanted))
        return;
    if (routed)
        bw_itinerary_fail(traveller, journey, wanted);
    const bw_node *from = &journey->nav->nodes[node];
    for (int32_t link = from->first_link; link < from[1].first_link; link++)
        if (link != wanted &&
            (journey->nav->nodes[journey->nav->links[link].to].flags & BW_NODE_RETURNS) &&
            bw_leg_try(traveller, journey, link))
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
    const bool dawdling = taken_ms > (traveller->leg.launched || bw_is_swimming(body)
                                          ? LONGEST_LEG_MS
                                          : journey->settings->travel.line_up_time_ms);
    /* A drop may touch a ledge or slide down a slope on its way. */
    const bool midway = traveller->leg.kind == BW_LINK_DROP && gap.z < 0 && !level &&
                        taken_ms <= journey->settings->travel.line_up_time_ms;
    const bool landed = down && traveller->leg.launched && !midway;
    if (!(down && there && to->trigger == BW_NONE) && !landed && !dawdling)
        return;
    traveller->leg_link = BW_NONE;
    if (dawdling || gap.z > 2 * nav->movement.step_height)
        bw_itinerary_fail(traveller, journey, link);
}

static bool ends_well(const bw_journey *journey, bw_vec3 aim)
{
    bw_ending ending;
    return lands_safely(journey, aim, &ending) || ending == BW_CARRIED;
}

/* The floor nearest to where the body would come down, were there floor at `height`. */
static int32_t floor_near_the_fall(const bw_journey *journey, float height)
{
    const bw_body *body = journey->body;
    const float seconds =
        bw_time_to_land(body->velocity.z, height - body->origin.z, journey->stage->physics.gravity);
    bw_vec3 point = bw_advance(body->origin, bw_flat(body->velocity), seconds);
    point.z = height;
    return bw_nav_nearest(journey->nav, point, RESCUE_CELLS, BW_NONE, 0);
}

bw_steer bw_leg_recover(bw_traveller *traveller, const bw_journey *journey)
{
    const bw_nav *nav = journey->nav;
    const bw_physics *physics = &journey->stage->physics;
    const bw_body *body = journey->body;
    const bw_node *last = traveller->node == BW_NONE ? NULL : &nav->nodes[traveller->node];
    const float reach = bw_length(body->velocity) / nav->settings.survey.spacing;
    if (last && (float)last->brink < reach && !ends_well(journey, traveller->heading_for)) {
        const int32_t nearest = floor_near_the_fall(journey, last->origin.z);
        const bool better = nearest != BW_NONE && ends_well(journey, nav->nodes[nearest].origin);
        traveller->heading_for = better ? nav->nodes[nearest].origin : last->origin;
    }
    bw_leg leg = { .kind = BW_LINK_FLY, .aim = traveller->heading_for, .launched = true };
    /* Going down stairs is a string of short falls, through which one keeps running. */
    if (last && (float)last->brink >= reach)
        return (bw_steer){ .wish = bw_unit(bw_flat(bw_sub(leg.aim, body->origin))) };
    return bw_pilot(physics, body, &leg);
}
