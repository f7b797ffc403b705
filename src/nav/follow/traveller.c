#include "nav/follow/traveller.h"

#include <string.h>

void bw_traveller_reset(bw_traveller *traveller)
{
    memset(traveller, 0, sizeof *traveller);
    traveller->to = (bw_destination){ BW_NONE, BW_NONE };
    traveller->node = traveller->at = traveller->leg_link = traveller->shortcut_node = BW_NONE;
    traveller->pad = traveller->opening_gate = traveller->rocket_jump = BW_NONE;
}

static int32_t portal_leading_here(const bw_traveller *traveller, const bw_journey *journey)
{
    const bw_nav *nav = journey->nav;
    for (int32_t i = traveller->at; i != BW_NONE && i <= traveller->route.link_count; i++) {
        const bw_node *node = &nav->nodes[traveller->route.nodes[i]];
        if (node->kind == BW_NODE_PORTAL &&
            bw_distance(nav->level->triggers[node->trigger].exits[0].origin,
                        journey->body->origin) < nav->settings.survey.leap_gap)
            return traveller->route.nodes[i];
    }
    return BW_NONE;
}

void bw_traveller_warp(bw_traveller *traveller, const bw_journey *journey)
{
    const int32_t portal = portal_leading_here(traveller, journey);
    traveller->at = traveller->pad = traveller->opening_gate = BW_NONE;
    traveller->strafe_jumping = false;
    traveller->held_ms = traveller->pushing_ms = traveller->sidestep_until_ms = 0;
    traveller->heading_for = bw_add(journey->body->origin, bw_flat(journey->body->velocity));
    bw_leg_fly_on(traveller, journey, portal);
}

static void notice_pad(bw_traveller *traveller, const bw_journey *journey)
{
    const bw_body *body = journey->body;
    int32_t pad = BW_NONE;
    if (body->velocity.z > 0) {
        pad = bw_touch_of(journey->stage, body).carrier;
        if (pad != BW_NONE && journey->nav->level->triggers[pad].kind != BW_TRIGGER_PUSH)
            pad = BW_NONE;
    }
    if (pad != BW_NONE && pad != traveller->pad) {
        const bw_nav *nav = journey->nav;
        const int32_t meant =
            traveller->leg_link == BW_NONE ? BW_NONE : nav->links[traveller->leg_link].to;
        const bool as_meant = meant != BW_NONE && nav->nodes[meant].trigger == pad;
        bw_leg_fly_on(traveller, journey,
                      as_meant ? meant : bw_nav_pad_node(nav, pad, body->origin));
    }
    traveller->pad = pad;
}

void bw_traveller_locate(bw_traveller *traveller, const bw_journey *journey)
{
    bw_timing_watch(traveller, journey);
    notice_pad(traveller, journey);
    if (traveller->leg_link != BW_NONE)
        bw_leg_review(traveller, journey);
    if (traveller->leg_link != BW_NONE)
        return;
    const bw_body *body = journey->body;
    /* A strafe jump keeps over plain floor, so the cell below it is the one. */
    int32_t node = traveller->strafe_jumping && bw_is_airborne(body)
                       ? bw_nav_nearest(journey->nav, body->origin, 0, BW_NONE, 0)
                       : BW_NONE;
    if (node == BW_NONE)
        node = bw_nav_locate(journey->nav, body, journey->stage->physics.scene.solids);
    if (node != BW_NONE || !bw_is_airborne(body))
        traveller->node = node;
}

void bw_traveller_go(bw_traveller *traveller, bw_destination to, int32_t rocket_jump)
{
    if (to.place == traveller->to.place && to.node == traveller->to.node &&
        rocket_jump == traveller->rocket_jump)
        return;
    traveller->to = to;
    traveller->rocket_jump = rocket_jump;
    traveller->at = traveller->opening_gate = BW_NONE;
    traveller->held_ms = 0;
}

static bw_guidance run_at(bw_traveller *traveller, const bw_journey *journey, bw_vec3 point,
                          bw_travel_state state)
{
    const bw_physics *physics = &journey->stage->physics;
    const bw_body *body = journey->body;
    traveller->heading_for = point;
    if (bw_is_swimming(body) || physics->flying) {
        bw_leg leg = { .kind = BW_LINK_SWIM, .aim = point };
        return (bw_guidance){ .state = BW_TRAVEL_EXACT,
                              .steer = bw_pilot(&journey->nav->settings, physics, body, &leg) };
    }
    const bw_vec3 way = bw_unit(bw_flat(bw_sub(point, body->origin)));
    return (bw_guidance){ .state = state,
                          .steer = bw_steer_to_velocity(physics, body,
                                                        bw_scale(way, bw_top_speed(physics))) };
}

static bw_guidance stop_at(bw_traveller *traveller, const bw_journey *journey, bw_vec3 point,
                           bw_travel_state state)
{
    bw_leg leg = { .kind = BW_LINK_WALK, .aim = point };
    traveller->heading_for = point;
    return (bw_guidance){ .state = state,
                          .steer = bw_pilot(&journey->nav->settings, &journey->stage->physics,
                                            journey->body, &leg) };
}

static bw_guidance fly_leg(bw_traveller *traveller, const bw_journey *journey)
{
    const bw_body *body = journey->body;
    const bool over_a_pit =
        traveller->leg.kind == BW_LINK_JUMP && journey->nav->nodes[traveller->node].brink <= 1 &&
        bw_flat_distance(traveller->leg.aim, body->origin) > journey->nav->settings.survey.leap_gap;
    return (bw_guidance){ .state = BW_TRAVEL_EXACT,
                          .steer = bw_pilot(&journey->nav->settings, &journey->stage->physics, body,
                                            &traveller->leg),
                          .must_face = traveller->leg.kind == BW_LINK_SWIM || over_a_pit,
                          .focus = bw_v3(traveller->leg.aim.x, traveller->leg.aim.y,
                                         body->origin.z + journey->nav->movement.eye) };
}

static void hold(bw_traveller *traveller, const bw_journey *journey, int32_t index,
                 int32_t limit_ms)
{
    traveller->held_ms += journey->time_ms - traveller->last_ms;
    if (traveller->held_ms > limit_ms)
        bw_itinerary_fail(traveller, journey, traveller->route.links[index]);
}

static bw_guidance wait_for_mover(bw_traveller *traveller, const bw_journey *journey, int32_t index)
{
    const bw_node *nodes = journey->nav->nodes;
    int32_t stand = index;
    while (stand > traveller->at && (nodes[traveller->route.nodes[stand]].flags & BW_NODE_SWEPT))
        stand--;
    bw_vec3 spot = bw_itinerary_position(traveller, journey, stand);
    bw_passage_stand_clear(traveller, journey, index, &spot);
    const bw_guidance guidance = stop_at(traveller, journey, spot, BW_TRAVEL_WAITING);
    /* Being carried along is not waiting. */
    if (bw_distance(traveller->anchor, journey->body->origin) >
        journey->settings->travel.stuck_distance)
        traveller->held_ms = 0;
    hold(traveller, journey, index, bw_timing_patience_ms(journey));
    return guidance;
}

static bw_guidance line_up(bw_traveller *traveller, const bw_journey *journey, int32_t index)
{
    if (bw_leg_try(traveller, journey, index))
        return fly_leg(traveller, journey);
    const bw_guidance guidance = stop_at(
        traveller, journey, bw_itinerary_position(traveller, journey, index), BW_TRAVEL_EXACT);
    /* Once at rest on the spot, no later rehearsal would go any differently. */
    const bool settled = bw_flat_distance(traveller->heading_for, journey->body->origin) < 1 &&
                         bw_length(journey->body->velocity) < 1 &&
                         journey->nav->links[traveller->route.links[index]].gate == BW_NONE;
    hold(traveller, journey, index, settled ? 0 : journey->settings->travel.line_up_time_ms);
    return guidance;
}

static bool needs_a_leg(const bw_nav *nav, const bw_link *link)
{
    return link->kind > BW_LINK_SWIM || nav->nodes[link->to].trigger != BW_NONE ||
           (link->kind == BW_LINK_SWIM && nav->nodes[link->to].kind != BW_NODE_WATER);
}

/* The index of the first link ahead that cannot just be run along. */
static int32_t next_obstacle(bw_traveller *traveller, const bw_journey *journey)
{
    const bw_nav *nav = journey->nav;
    const bw_route *route = &traveller->route;
    int32_t index = bw_imax(traveller->at, traveller->plain_links);
    for (bool all_plain = true; index < route->link_count; index++) {
        const bw_link *link = &nav->links[route->links[index]];
        const bool plain = bw_link_is_plain(nav, &nav->nodes[route->nodes[index]], link);
        all_plain &= plain;
        if (all_plain)
            traveller->plain_links = index + 1;
        if (!plain && (needs_a_leg(nav, link) || !bw_passage_is_open(traveller, journey, index)))
            break;
    }
    return index;
}

static bool is_about_to_reach(const bw_traveller *traveller, const bw_journey *journey,
                              int32_t obstacle)
{
    const bw_nav *nav = journey->nav;
    while (obstacle > traveller->at &&
           (nav->nodes[traveller->route.nodes[obstacle]].flags & BW_NODE_SWEPT))
        obstacle--;
    return obstacle - traveller->at <= journey->settings->travel.approach;
}

/* A distant point that was in the clear a tick ago, from this same cell, still is. */
static bw_vec3 point_to_run_at(bw_traveller *traveller, const bw_journey *journey, int32_t last)
{
    const bool stands = traveller->shortcut_node == traveller->node &&
                        traveller->shortcut_ms == traveller->last_ms &&
                        bw_flat_distance(traveller->heading_for, journey->body->origin) >
                            2 * journey->nav->settings.survey.spacing;
    if (stands)
        return traveller->heading_for;
    traveller->shortcut_node = traveller->node;
    traveller->shortcut_ms = journey->time_ms;
    return bw_itinerary_shortcut(traveller, journey, last);
}

static bw_guidance run_along(bw_traveller *traveller, const bw_journey *journey, int32_t last)
{
    const bw_nav *nav = journey->nav;
    const bw_route *route = &traveller->route;
    const bw_node *here = &nav->nodes[traveller->node];
    const bw_link *step = &nav->links[route->links[traveller->at]];
    const bool plain = bw_link_is_plain(nav, here, step) && here->mover == BW_NONE &&
                       !traveller->crossing && !(here->flags & BW_NODE_HURTS);
    bw_guidance guidance = run_at(traveller, journey, point_to_run_at(traveller, journey, last),
                                  plain ? BW_TRAVEL_FREE : BW_TRAVEL_EXACT);
    for (int32_t i = traveller->at;
         i < bw_imin(traveller->at + journey->settings->travel.approach, last); i++) {
        if (nav->links[route->links[i]].kind == BW_LINK_CRAWL) {
            guidance.steer.crouch = true;
            guidance.state = BW_TRAVEL_EXACT;
        }
    }
    return guidance;
}

static bw_guidance take_rocket_jump(bw_traveller *traveller, const bw_journey *journey)
{
    const bw_rocket_jump *rocket_jump = &journey->nav->rocket_jumps[traveller->rocket_jump];
    const bool fires =
        journey->kick > 0 && !journey->body->jump_held && bw_leg_rocket_jump(traveller, journey);
    bw_guidance guidance =
        fires ? fly_leg(traveller, journey)
              : stop_at(traveller, journey, journey->nav->nodes[rocket_jump->node].origin,
                        BW_TRAVEL_EXACT);
    guidance.must_face = guidance.rocket_jump_is_near = true;
    guidance.fire_rocket_jump = fires;
    guidance.focus = bw_raised(journey->body->origin, -journey->nav->settings.survey.deepest_drop);
    traveller->held_ms += journey->time_ms - traveller->last_ms;
    if (!fires && traveller->held_ms > journey->settings->travel.button_time_ms)
        guidance.state = BW_TRAVEL_NO_WAY;
    return guidance;
}

static bw_guidance follow_route(bw_traveller *traveller, const bw_journey *journey)
{
    const bw_nav *nav = journey->nav;
    const bw_route *route = &traveller->route;
    if (traveller->at == route->link_count && traveller->rocket_jump != BW_NONE &&
        traveller->opening_gate == BW_NONE)
        return take_rocket_jump(traveller, journey);
    if (traveller->at == route->link_count)
        return traveller->opening_gate != BW_NONE
                   ? bw_passage_work_opener(traveller, journey)
                   : stop_at(traveller, journey,
                             bw_itinerary_position(traveller, journey, traveller->at),
                             BW_TRAVEL_ARRIVED);
    if (nav->cycles)
        bw_timing_review(traveller, journey, journey->settings->travel.approach + 1);
    const int32_t obstacle = next_obstacle(traveller, journey);
    if (obstacle < route->link_count) {
        if (!bw_passage_is_open(traveller, journey, obstacle)) {
            if (is_about_to_reach(traveller, journey, obstacle))
                return wait_for_mover(traveller, journey, obstacle);
        } else if (obstacle - traveller->at <= journey->settings->travel.run_up) {
            return line_up(traveller, journey, obstacle);
        }
    }
    traveller->held_ms = 0;
    bw_guidance guidance = { .state = BW_TRAVEL_EXACT };
    if (!bw_strafe_jump(traveller, journey, &guidance.steer))
        guidance = run_along(traveller, journey, obstacle);
    guidance.rocket_jump_is_near = traveller->rocket_jump != BW_NONE && route->complete;
    return guidance;
}

static void begin_sidestep(bw_traveller *traveller, const bw_journey *journey)
{
    const bw_node *node = traveller->node == BW_NONE ? NULL : &journey->nav->nodes[traveller->node];
    const int32_t margin = journey->settings->travel.sidestep_margin;
    int32_t heading = bw_random_below(journey->random, BW_HEADINGS);
    for (int32_t i = 0;
         i < BW_HEADINGS && node && node->run[heading] <= (node->brink <= margin ? margin : 0); i++)
        heading = (heading + 1) % BW_HEADINGS;
    traveller->sidestep = bw_heading_vector(heading);
    traveller->sidestep_until_ms = journey->time_ms + journey->settings->travel.sidestep_time_ms;
}

/* Runs on until something stops it. With no way out there may still be one that the survey missed.
 */
static bw_guidance wander(bw_traveller *traveller, const bw_journey *journey, bw_travel_state state)
{
    const bw_nav *nav = journey->nav;
    const bool on_the_map =
        traveller->node != BW_NONE && (nav->nodes[traveller->node].flags & BW_NODE_RETURNS);
    if (on_the_map)
        return stop_at(traveller, journey, nav->nodes[traveller->node].origin, state);
    if (bw_dot(traveller->sidestep, traveller->sidestep) == 0)
        begin_sidestep(traveller, journey);
    bw_guidance guidance =
        run_at(traveller, journey,
               bw_advance(journey->body->origin, traveller->sidestep, nav->settings.survey.spacing),
               state);
    guidance.state = state;
    return guidance;
}

/* Somewhere the survey never came: make for the nearest floor it did. */
static bw_guidance find_the_graph(bw_traveller *traveller, const bw_journey *journey)
{
    const bw_nav *nav = journey->nav;
    const int32_t nearest = bw_nav_nearest(nav, journey->body->origin,
                                           journey->settings->travel.lost_search, BW_NONE, 0);
    if (nearest == BW_NONE || journey->time_ms < traveller->lost_until_ms)
        return wander(traveller, journey, BW_TRAVEL_EXACT);
    return run_at(traveller, journey, nav->nodes[nearest].origin, BW_TRAVEL_EXACT);
}

static bw_guidance choose(bw_traveller *traveller, const bw_journey *journey)
{
    const bw_body *body = journey->body;
    if (traveller->leg_link != BW_NONE)
        return fly_leg(traveller, journey);
    if (traveller->node != BW_NONE && journey->nav->nodes[traveller->node].brink == 0)
        traveller->sidestep_until_ms = 0;
    if (journey->time_ms < traveller->sidestep_until_ms) {
        const bool roomy =
            traveller->node == BW_NONE ||
            journey->nav->nodes[traveller->node].brink > journey->settings->travel.sidestep_margin;
        return (bw_guidance){ .state = BW_TRAVEL_EXACT,
                              .steer = { traveller->sidestep, .jump = roomy && !body->jump_held } };
    }
    bw_guidance jumping = { .state = BW_TRAVEL_EXACT };
    traveller->strafe_jumping &= body->ground == BW_NONE && traveller->pad == BW_NONE;
    if (traveller->strafe_jumping && bw_strafe_jump(traveller, journey, &jumping.steer))
        return jumping;
    if ((bw_is_airborne(body) || traveller->pad != BW_NONE) && body->depth == 0 &&
        !journey->stage->physics.flying)
        return (bw_guidance){ .state = BW_TRAVEL_EXACT,
                              .steer = bw_leg_recover(traveller, journey) };
    if (traveller->node == BW_NONE)
        return find_the_graph(traveller, journey);
    bw_passage_review_opening(traveller, journey);
    if (bw_itinerary_update(traveller, journey) &&
        (!bw_passage_begin_opening(traveller, journey) || bw_itinerary_update(traveller, journey)))
        return follow_route(traveller, journey);
    traveller->opening_gate = BW_NONE;
    return wander(traveller, journey, BW_TRAVEL_NO_WAY);
}

static void watch_progress(bw_traveller *traveller, const bw_journey *journey,
                           bw_travel_state state)
{
    const bw_vec3 origin = journey->body->origin;
    const bool moved =
        bw_distance(traveller->anchor, origin) > journey->settings->travel.stuck_distance;
    if (moved)
        traveller->anchor = origin;
    const bool pushing = state != BW_TRAVEL_WAITING && state != BW_TRAVEL_ARRIVED &&
                         traveller->held_ms == 0 && !moved && traveller->pad == BW_NONE &&
                         journey->time_ms >= traveller->sidestep_until_ms;
    traveller->pushing_ms =
        pushing ? traveller->pushing_ms + journey->time_ms - traveller->last_ms : 0;
    const float pace = journey->body->crouched || journey->body->depth > 0
                           ? journey->settings->travel.slow_stuck_time
                           : 1;
    if ((float)traveller->pushing_ms < pace * (float)journey->settings->travel.stuck_time_ms)
        return;
    if (traveller->leg_link != BW_NONE)
        bw_itinerary_fail(traveller, journey, traveller->leg_link);
    else if (traveller->at != BW_NONE && traveller->at < traveller->route.link_count)
        bw_itinerary_fail(traveller, journey, traveller->route.links[traveller->at]);
    else if (traveller->node == BW_NONE)
        traveller->lost_until_ms = journey->time_ms + journey->settings->travel.careful_time_ms;
    traveller->leg_link = BW_NONE;
    begin_sidestep(traveller, journey);
}

/* A sidestepping body leaves its route at every step, and needs only its rough direction. */
static bool keeps_heading(const bw_traveller *traveller, const bw_journey *journey)
{
    if (!traveller->was_overridden || journey->time_ms >= traveller->glanced_until_ms ||
        traveller->at == BW_NONE || traveller->node == BW_NONE || traveller->leg_link != BW_NONE ||
        journey->body->ground != BW_WORLD)
        return false;
    const bw_node *node = &journey->nav->nodes[traveller->node];
    return bw_node_is_safe(node) && node->brink > 0;
}

bw_guidance bw_traveller_guide(bw_traveller *traveller, const bw_journey *journey)
{
    /* A pause in being guided, such as a death, is no time spent stuck. */
    traveller->last_ms = bw_imax(traveller->last_ms, journey->time_ms - 2 * BW_TICK_MS);
    const bool keeps = keeps_heading(traveller, journey);
    bw_guidance guidance = keeps
                               ? run_at(traveller, journey, traveller->heading_for, BW_TRAVEL_FREE)
                               : choose(traveller, journey);
    traveller->was_overridden = false;
    if (!keeps)
        traveller->glanced_until_ms =
            guidance.state == BW_TRAVEL_FREE
                ? journey->time_ms + journey->settings->travel.glance_time_ms
                : 0;
    bw_vec3 shelter;
    if (guidance.state >= BW_TRAVEL_WAITING && bw_timing_find_shelter(traveller, journey, &shelter))
        guidance = stop_at(traveller, journey, shelter, BW_TRAVEL_EXACT);
    watch_progress(traveller, journey, guidance.state);
    traveller->last_ms = journey->time_ms;
    return guidance;
}
