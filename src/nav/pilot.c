#include "nav/pilot.h"

float bw_time_to_land(float rise_speed, float height, float gravity)
{
    const float spare = rise_speed * rise_speed - 2 * gravity * height;
    return bw_max((rise_speed + sqrtf(bw_max(spare, 0))) / gravity, BW_TICK_SECONDS);
}

static float time_to_meet(float rise_speed, float height, float gravity)
{
    const float spare = rise_speed * rise_speed - 2 * gravity * height;
    if (height <= 0 || spare <= 0)
        return bw_time_to_land(rise_speed, height, gravity);
    return bw_max((rise_speed - sqrtf(spare)) / gravity, BW_TICK_SECONDS);
}

/* A tick first takes friction off, then adds along the wish the smaller of a share of the wished
 * speed and the shortfall from it. Solving that for the wish stops and turns without drift. */
bw_steer bw_steer_to_velocity(const bw_physics *physics, const bw_body *body, bw_vec3 wanted)
{
    const bw_movement *movement = physics->movement;
    const bool gripping = body->ground != BW_NONE && body->stagger != BW_KNOCKED;
    bw_vec3 coasting = bw_flat(body->velocity);
    const float speed = bw_length(coasting);
    if (gripping && speed > 0) {
        const float lost =
            movement->ground_friction * bw_max(speed, movement->stop_speed) * BW_TICK_SECONDS;
        coasting = bw_scale(coasting, bw_max(speed - lost, 0) / speed);
    }
    const bw_vec3 change = bw_sub(bw_flat(wanted), coasting);
    const float amount = bw_length(change);
    if (amount < 1)
        return (bw_steer){ 0 };
    const bw_vec3 along = bw_scale(change, 1 / amount);
    const bool brakes =
        body->ground == BW_NONE && movement->air_braking != BW_AUTO && bw_dot(coasting, along) < 0;
    const float in_air = brakes ? movement->air_braking : movement->air_acceleration;
    const float grip = (gripping ? movement->ground_acceleration : in_air) * BW_TICK_SECONDS;
    const float wished = bw_max(amount / bw_max(grip, 1e-3F), amount + bw_dot(coasting, along));
    return (bw_steer){ .wish = bw_scale(along, bw_min(wished / bw_top_speed(physics), 1)),
                       .has_target = true,
                       .target = bw_flat(wanted) };
}

bw_steer bw_steer_to_point(const bw_physics *physics, const bw_body *body, bw_vec3 point)
{
    const bw_vec3 gap = bw_flat(bw_sub(point, body->origin));
    /* Closing half of the gap each tick stops without overshooting. */
    const bw_vec3 arriving = bw_scale(gap, 1 / (2 * BW_TICK_SECONDS));
    return bw_steer_to_velocity(physics, body, bw_limit_length(arriving, bw_top_speed(physics)));
}

static bw_steer in_the_air(const bw_physics *physics, const bw_body *body, const bw_leg *leg)
{
    const bw_vec3 gap = bw_sub(leg->aim, body->origin);
    const bool too_early = leg->style == BW_AIR_LATE && gap.z > 0 && body->velocity.z > 0;
    if (leg->style == BW_AIR_COAST || too_early)
        return (bw_steer){ 0 };
    const float seconds = leg->style == BW_AIR_MEET
                              ? time_to_meet(body->velocity.z, gap.z, physics->gravity)
                              : bw_time_to_land(body->velocity.z, gap.z, physics->gravity);
    return bw_steer_to_velocity(physics, body, bw_scale(gap, 1 / seconds));
}

/* Swimming and flying. What lies higher is climbed to at least as steeply as it is approached,
 * which keeps a swimmer at the surface, where the bank can be climbed. */
static bw_steer afloat(const bw_physics *physics, const bw_body *body, const bw_leg *leg)
{
    bw_vec3 gap = bw_sub(leg->aim, body->origin);
    if (gap.z > physics->movement->step_height && (!bw_is_submerged(body) || physics->flying))
        gap.z = bw_max(gap.z, bw_length(bw_flat(gap)));
    const bw_vec3 drift = bw_scale(body->velocity, 1 / (2 * bw_top_speed(physics)));
    return (bw_steer){ .wish = bw_unit(bw_sub(bw_unit(gap), drift)) };
}

static bool ground_ends(const bw_physics *physics, const bw_body *body, bw_vec3 velocity)
{
    const bw_vec3 next = bw_advance(body->origin, velocity, BW_TICK_SECONDS);
    const bw_hit hit =
        bw_trace_box(&physics->scene, next, bw_raised(next, -physics->movement->step_height),
                     bw_player_box(physics->movement, true), BW_STOPS_BOTS);
    return hit.fraction == 1 && !hit.starts_inside;
}

static bw_steer run_up(const bw_navigation *settings, const bw_physics *physics,
                       const bw_body *body, const bw_leg *leg)
{
    const bw_vec3 gap = bw_sub(leg->aim, body->origin);
    const float top = bw_top_speed(physics);
    const float seconds =
        bw_time_to_land(bw_jump_speed(physics->movement, body), gap.z, physics->gravity);
    const bw_vec3 needed = bw_scale(bw_flat(gap), 1 / seconds);
    const bw_vec3 wanted = bw_limit_length(needed, top);
    const float error = bw_distance(bw_flat(body->velocity), needed);
    const bool set = bw_length(needed) <= top * settings->survey.jump_pace &&
                     error < top * settings->survey.jump_tolerance;
    const bool against_ledge = gap.z > physics->movement->step_height &&
                               bw_trace_box(&physics->scene, body->origin,
                                            bw_advance(body->origin, wanted, BW_TICK_SECONDS),
                                            bw_player_box(physics->movement, false), BW_STOPS_BOTS)
                                       .fraction < 1;
    bw_steer steer = bw_steer_to_velocity(physics, body, wanted);
    steer.jump = !body->jump_held && (set || against_ledge || ground_ends(physics, body, wanted));
    return steer;
}

static bw_steer walk_off(const bw_navigation *settings, const bw_physics *physics,
                         const bw_body *body, const bw_leg *leg)
{
    const bw_vec3 gap = bw_sub(leg->aim, body->origin);
    const float top = bw_top_speed(physics);
    const float needed = bw_length(bw_flat(gap)) / bw_time_to_land(0, gap.z, physics->gravity);
    const float speed = bw_clamp(needed, top * settings->survey.slowest_drop, top);
    return bw_steer_to_velocity(physics, body, bw_scale(bw_unit(bw_flat(gap)), speed));
}

bw_steer bw_pilot(const bw_navigation *settings, const bw_physics *physics, const bw_body *body,
                  bw_leg *leg)
{
    if (bw_is_swimming(body) || physics->flying)
        return afloat(physics, body, leg);
    /* Thrown by a pad on a ramp, one may touch the ground, and running would only brake. */
    if (body->ground != BW_NONE && leg->kind == BW_LINK_FLY &&
        body->velocity.z > physics->movement->jump_speed) {
        bw_body thrown = *body;
        thrown.ground = BW_NONE;
        return bw_pilot(settings, physics, &thrown, leg);
    }
    if (body->ground == BW_NONE) {
        /* A short fall down a stair on the way to the edge is not yet the jump. */
        leg->launched |= leg->kind != BW_LINK_JUMP || body->velocity.z > 0;
        return leg->kind == BW_LINK_SWIM ? afloat(physics, body, leg)
                                         : in_the_air(physics, body, leg);
    }
    if (leg->kind == BW_LINK_ROCKET_JUMP && !leg->launched)
        return (bw_steer){ .jump = true };
    if (leg->kind == BW_LINK_JUMP && !leg->launched)
        return run_up(settings, physics, body, leg);
    if (leg->kind == BW_LINK_DROP && leg->aim.z < body->origin.z - physics->movement->step_height)
        return walk_off(settings, physics, body, leg);
    bw_steer steer = bw_steer_to_point(physics, body, leg->aim);
    steer.crouch = leg->kind == BW_LINK_CRAWL;
    return steer;
}

/* Some rules make a key act differently in the air when it is held alone. A touch of the other axis
 * keeps a wish what it was meant to be, and a lone key is used only where it does better. */
static bw_move_input air_keys(const bw_physics *physics, const bw_body *body, const bw_steer *steer,
                              bw_move_input keys)
{
    static const int8_t lone[][2] = {
        { BW_FULL_AXIS, 0 }, { -BW_FULL_AXIS, 0 }, { 0, BW_FULL_AXIS }, { 0, -BW_FULL_AXIS }
    };
    if (keys.forward == 0 && keys.right != 0)
        keys.forward = 1;
    if (keys.right == 0 && keys.forward != 0)
        keys.right = 1;
    if (!steer->has_target || body->ground != BW_NONE)
        return keys;
    const bw_vec3 level = bw_flat(body->velocity);
    float least = bw_distance(bw_air_velocity(physics, &keys, BW_TICK_MS, level), steer->target);
    for (int32_t i = 0; i < BW_COUNT(lone); i++) {
        const bw_move_input tried = { keys.view, lone[i][0], lone[i][1], keys.up };
        const float error =
            bw_distance(bw_air_velocity(physics, &tried, BW_TICK_MS, level), steer->target);
        if (error < least) {
            least = error;
            keys = tried;
        }
    }
    return keys;
}

bw_move_input bw_steer_keys(const bw_physics *physics, const bw_body *body, const bw_steer *steer,
                            bw_angles view)
{
    const bw_vec3 ahead = bw_forward((bw_angles){ 0, view.yaw });
    float forward = bw_dot(steer->wish, ahead);
    const float right = steer->wish.x * ahead.y - steer->wish.y * ahead.x;
    float up = 0;
    const bool free_to_climb = bw_is_swimming(body) || physics->flying;
    if (free_to_climb) {
        /* Forward now follows the view up or down, and the up key makes good the difference. */
        const bw_vec3 tilt = bw_forward((bw_angles){ view.pitch, 0 });
        forward /= bw_max(tilt.x, 0.1F);
        up = steer->wish.z - forward * tilt.z;
    }
    /* Speed is set by the largest axis alone. */
    const float largest = bw_max(bw_max(fabsf(forward), fabsf(right)), fabsf(up));
    const float pace = bw_min(bw_length(free_to_climb ? steer->wish : bw_flat(steer->wish)), 1);
    const float scale = largest > 0 ? BW_FULL_AXIS * pace / largest : 0;
    int32_t vertical = bw_round(up * scale);
    if (steer->jump || steer->crouch)
        vertical = steer->jump ? BW_FULL_AXIS : -BW_FULL_AXIS;
    const bw_move_input keys = { view, (int8_t)bw_round(forward * scale),
                                 (int8_t)bw_round(right * scale), (int8_t)vertical };
    const bool lone_keys_differ =
        physics->movement->air_control > 0 || physics->movement->strafe_acceleration != BW_AUTO;
    return lone_keys_differ && !free_to_climb && (body->ground == BW_NONE || steer->jump)
               ? air_keys(physics, body, steer, keys)
               : keys;
}
