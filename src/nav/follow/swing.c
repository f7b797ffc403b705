#include "nav/follow/swing.h"

#include "nav/follow/escape.h"
#include "world/physics/flight.h"

/** A body in imagination. */
typedef struct rehearsal {
    const bw_journey *journey;
    const bw_swing_aim *aim;
    bw_physics physics;
    bw_body body;
    int32_t elapsed_ms;
    float damage;
} rehearsal;

float bw_seconds_on_foot(const bw_nav *nav, int32_t node, bw_destination to)
{
    if (!bw_is_in_the_open(nav, node))
        return INFINITY;
    if (to.place != BW_NONE)
        return bw_nav_seconds(nav, node, to.place);
    return to.node == BW_NONE ? INFINITY : bw_nav_estimate(nav, node, to.node);
}

bw_steer bw_swing_steer(const bw_physics *physics, const bw_body *body, const bw_swing_aim *aim,
                        bool has_let_go)
{
    if (has_let_go && body->ground != BW_NONE)
        return bw_steer_to_velocity(physics, body, bw_v3(0, 0, 0));
    return (bw_steer){ .wish = aim->way };
}

bool bw_swing_is_over(const bw_physics *physics, const bw_body *body)
{
    return !bw_is_airborne(body) && bw_length(bw_flat(body->velocity)) < bw_top_speed(physics);
}

/** False if the body has come to grief, or into something that would carry it off. */
static bool step(rehearsal *act, bool has_let_go)
{
    const bw_stage *stage = act->journey->stage;
    bw_body *body = &act->body;
    const bw_steer steer = bw_swing_steer(&act->physics, body, act->aim, has_let_go);
    const bw_angles view = bw_angles_of(
        body->pull > 0
            ? bw_sub(body->anchor, bw_eye(act->physics.movement, body->origin, body->crouched))
            : act->aim->way);
    const bw_move_input keys = bw_steer_keys(&act->physics, body, &steer, view);
    const bw_move_result result = bw_move(&act->physics, &keys, BW_TICK_MS, body);
    const bw_touch touch = bw_touch_of(stage, body);
    act->elapsed_ms += BW_TICK_MS;
    act->damage += (float)bw_fall_damage(act->physics.movement, result.landing_speed) +
                   touch.harm * BW_TICK_SECONDS;
    return touch.carrier == BW_NONE && !bw_harm_is_deadly(stage, touch.harm) &&
           act->damage < act->journey->toughness;
}

/* The trigger is read after the move, so the pull lasts one tick more. */
static float seconds_if_let_go(rehearsal act)
{
    const bw_journey *journey = act.journey;
    const int32_t until_ms = act.elapsed_ms + journey->settings->escape.fall_time_ms;
    bool is_well = step(&act, false);
    act.body.pull = 0;
    while (is_well && !bw_swing_is_over(&act.physics, &act.body))
        is_well = step(&act, true) && act.elapsed_ms < until_ms;
    const int32_t node =
        is_well ? bw_nav_locate(journey->nav, &act.body, act.physics.scene.solids) : BW_NONE;
    if (!bw_is_in_the_open(journey->nav, node) || (journey->nav->nodes[node].flags & BW_NODE_HURTS))
        return INFINITY;
    return bw_seconds(act.elapsed_ms) + act.damage * bw_seconds(journey->settings->cost.damage_ms) +
           (act.aim->is_escape ? 0 : bw_seconds_on_foot(journey->nav, node, act.aim->to));
}

static bw_swing best_release(rehearsal *act)
{
    const bw_navigation *settings = act->journey->settings;
    bw_swing best = { seconds_if_let_go(*act), true, act->body.anchor };
    for (bool is_moving = true; is_moving && act->elapsed_ms < settings->survey.longest_move_ms;) {
        const bw_vec3 before = act->body.origin;
        if (!step(act, false))
            break;
        is_moving = bw_distance(before, act->body.origin) > 1;
        const float seconds = seconds_if_let_go(*act);
        if (seconds < best.seconds)
            best = (bw_swing){ seconds, false, best.anchor };
    }
    return best;
}

static rehearsal begin(const bw_journey *journey, const bw_swing_aim *aim, bw_piece_cache *cache)
{
    rehearsal act = { journey, aim, journey->stage->physics, *journey->body, 0, 0 };
    act.physics.piece_cache = cache;
    return act;
}

bw_swing bw_swing_on(const bw_journey *journey, const bw_swing_aim *aim)
{
    bw_piece_cache cache = { 0 };
    rehearsal act = begin(journey, aim, &cache);
    return best_release(&act);
}

bw_swing bw_swing_throw(const bw_journey *journey, const bw_swing_aim *aim, const bw_weapon *hook,
                        bw_angles view)
{
    const bw_swing failure = { .seconds = INFINITY };
    bw_piece_cache cache = { 0 };
    rehearsal act = begin(journey, aim, &cache);
    if (!step(&act, false))
        return failure;
    bw_flight flight = { .origin = bw_eye(act.physics.movement, act.body.origin, act.body.crouched),
                         .velocity = bw_flight_launch(hook, bw_forward(view), hook->speed) };
    const int32_t longest_ms = bw_imin(hook->fuse_ms, journey->settings->survey.longest_move_ms);
    bw_hit hit;
    bw_flight_outcome outcome =
        bw_flight_step(&act.physics.scene, hook, bw_imax(hook->head_start_ms, 1), &flight, &hit);
    while (outcome == BW_FLIGHT_GOES_ON && act.elapsed_ms < longest_ms && step(&act, false))
        outcome = bw_flight_step(&act.physics.scene, hook, BW_TICK_MS, &flight, &hit);
    /* A mover would take the hold elsewhere. */
    if (outcome == BW_FLIGHT_GOES_ON || outcome == BW_FLIGHT_LOST || hit.solid != BW_WORLD)
        return failure;
    act.body.pull = hook->pull;
    act.body.anchor = flight.origin;
    return best_release(&act);
}
