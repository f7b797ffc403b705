/* What a player's keys, the ground and the water do to their velocity. */
#include "world/physics/move.h"

#include <stdlib.h>

#include "tables/schema/field.h"
#include "world/physics/move_context.h"

/** Whatever the box meets within this distance below is underfoot. */
static const float ground_probe = 0.25F;
/** A rising player who leaves the ground faster than this is off it. */
static const float lift_off_speed = 10;
/** Slower than this, friction stops a player outright. */
static const float crawl_speed = 1;
/** Feet are wet, and teleporters set players down, this far above the floor. */
static const float clearance = 1;
/** To vault from water, the bank must be solid at the first height over the origin, and end
 * below the second. */
static const float bank_low = 4, bank_high = 20;
/** How far to either side of its straight path a step seldom strays. It only affects speed. */
static const float usual_swerve = 12;
/** Gives `air_control` the scale that other games' settings use. */
static const float air_control_unit = 32;

enum { JUMP_AXIS = 10, WAIST_DEEP = 2, HEAD_DEEP = 3 };

typedef struct keys {
    bw_angles view;
    int forward, right, up;
} keys;

typedef struct wish {
    bw_vec3 direction;
    float speed;
} wish;

static void measure_water_depth(const bw_physics *physics, bw_body *body)
{
    const bw_movement *movement = physics->movement;
    const bw_map *map = physics->scene.map;
    const bw_vec3 feet = bw_raised(body->origin, -movement->feet);
    body->liquid = bw_contents_at(map, bw_raised(feet, clearance), BW_LIQUID);
    body->depth = 0;
    if (!body->liquid)
        return;
    const float eye = movement->feet + (body->crouched ? movement->crouched_eye : movement->eye);
    if (!bw_contents_at(map, bw_raised(feet, eye / 2), BW_LIQUID))
        body->depth = 1;
    else
        body->depth = bw_contents_at(map, bw_raised(feet, eye), BW_LIQUID) ? HEAD_DEEP : WAIST_DEEP;
}

static void update_crouch(bw_move_context *context, bool wants_to_crouch)
{
    bw_body *body = context->body;
    context->box = bw_player_box(context->movement, false);
    body->crouched =
        wants_to_crouch ||
        (body->crouched && bw_move_trace(context, body->origin, body->origin).stays_inside);
    context->box = bw_player_box(context->movement, body->crouched);
}

static void end_stagger(bw_body *body)
{
    body->stagger = BW_STEADY;
    body->stagger_ms = 0;
}

static bw_hit probe_ground(const bw_move_context *context)
{
    bw_body *body = context->body;
    bw_floor_cache *floor_cache = &body->floor_cache;
    const bool is_alone = context->nearby.end_solid == 0;
    if (is_alone && floor_cache->is_known && floor_cache->crouched == body->crouched &&
        bw_distance_squared(floor_cache->origin, body->origin) == 0)
        return (bw_hit){ .normal = floor_cache->normal,
                         .surface = floor_cache->surface,
                         .solid = BW_WORLD };
    const bw_hit hit = bw_move_trace(context, body->origin, bw_raised(body->origin, -ground_probe));
    *floor_cache = (bw_floor_cache){ body->origin, hit.normal, hit.surface,
                                     hit.solid == BW_WORLD && !hit.stays_inside, body->crouched };
    return hit;
}

/** Looks underfoot, and returns what is stood on or BW_NONE. */
static int32_t find_ground(bw_move_context *context)
{
    const bw_body *body = context->body;
    const bw_hit hit = probe_ground(context);
    const bool lifting_off =
        body->velocity.z > 0 && bw_dot(body->velocity, hit.normal) > lift_off_speed;
    context->supported = hit.fraction < 1 && !hit.stays_inside && !lifting_off;
    context->support_normal = hit.normal;
    const bool stands = context->supported && hit.normal.z >= context->movement->flattest_wall;
    context->result->floor = stands ? hit.surface : 0;
    return stands ? hit.solid : BW_NONE;
}

/* The speed of impact is that of the parabola at the height where it ended, which does not depend
 * on where in a step that was. */
static float felt_landing_speed(const bw_move_context *context, const bw_body *before)
{
    /* Of the squared speed, by depth. */
    static const float felt_share[] = { 1, 0.5F, 0.25F, 0 };
    const bw_body *body = context->body;
    const float drop = before->origin.z - body->origin.z;
    const float squared = bw_squared(before->velocity.z) + 2 * context->physics->gravity * drop;
    if (squared <= 0 || (context->result->floor & BW_SURFACE_SOFT))
        return 0;
    return sqrtf(squared * felt_share[body->depth] * (body->crouched ? 2.F : 1.F));
}

static void update_ground(bw_move_context *context, const bw_body *before)
{
    bw_body *body = context->body;
    const bool was_airborne = body->ground == BW_NONE;
    body->ground = find_ground(context);
    if (body->ground == BW_NONE)
        return;
    bw_move_touch(context, body->ground);
    if (body->stagger == BW_WATER_JUMPING)
        end_stagger(body);
    if (!was_airborne)
        return;
    context->result->landing_speed = felt_landing_speed(context, before);
    if (before->velocity.z < -context->movement->hard_landing_speed) {
        /* The timer is shared, so a hard landing prolongs a knockback instead of ending it. */
        if (body->stagger != BW_KNOCKED)
            body->stagger = BW_LANDING;
        body->stagger_ms = context->movement->hard_landing_ms;
    }
}

static float top_speed(const bw_move_context *context)
{
    return context->movement->run_speed * context->physics->speed_factor;
}

/** The speed wished for by one unit of an axis, such that diagonals are no faster. */
static float speed_per_unit(const bw_move_context *context, const keys *held)
{
    const int largest = bw_imax(abs(held->forward), bw_imax(abs(held->right), abs(held->up)));
    if (largest == 0)
        return 0;
    const int squares =
        held->forward * held->forward + held->right * held->right + held->up * held->up;
    return top_speed(context) * (float)largest / (BW_FULL_AXIS * sqrtf((float)squares));
}

static wish wish_along(bw_vec3 velocity)
{
    const float speed = bw_length(velocity);
    return (wish){ speed > 0 ? bw_scale(velocity, 1 / speed) : velocity, speed };
}

static bw_vec3 steered(const keys *held, bw_vec3 forward, bw_vec3 right)
{
    return bw_advance(bw_scale(forward, (float)held->forward), right, (float)held->right);
}

/** On foot the wish follows the ground, and in the air the horizon. */
static wish level_wish(const bw_move_context *context, const keys *held, bool on_foot)
{
    if (held->forward == 0 && held->right == 0)
        return (wish){ 0 };
    bw_vec3 forward = bw_forward((bw_angles){ 0, held->view.yaw });
    bw_vec3 right = bw_v3(forward.y, -forward.x, 0);
    if (on_foot && context->support_normal.z < 1) {
        forward = bw_unit(bw_deflect(forward, context->support_normal));
        right = bw_unit(bw_deflect(right, context->support_normal));
    }
    wish wished = wish_along(steered(held, forward, right));
    wished.speed *= speed_per_unit(context, held);
    return wished;
}

/** In water and in flight the wish follows the view. */
static wish free_wish(const bw_move_context *context, const keys *held)
{
    const bw_axes axes = bw_axes_of(held->view, 0);
    const bw_vec3 pushed = bw_raised(steered(held, axes.forward, axes.right), (float)held->up);
    return wish_along(bw_scale(pushed, speed_per_unit(context, held)));
}

static void accelerate(const bw_move_context *context, wish wished, float factor)
{
    bw_body *body = context->body;
    const float shortfall = wished.speed - bw_dot(body->velocity, wished.direction);
    if (shortfall > 0)
        body->velocity = bw_advance(body->velocity, wished.direction,
                                    bw_min(factor * context->seconds * wished.speed, shortfall));
}

static bool has_grip(const bw_move_context *context)
{
    const bw_body *body = context->body;
    return body->ground != BW_NONE && body->depth < WAIST_DEEP && body->stagger != BW_KNOCKED &&
           !(context->result->floor & BW_SURFACE_SLICK);
}

static void apply_friction(const bw_move_context *context)
{
    const bw_movement *movement = context->movement;
    bw_body *body = context->body;
    const float speed =
        bw_length(body->ground != BW_NONE ? bw_flat(body->velocity) : body->velocity);
    if (speed < crawl_speed) {
        body->velocity.x = body->velocity.y = 0;
        return;
    }
    float loss = speed * movement->water_friction * (float)body->depth;
    if (has_grip(context))
        loss += bw_max(speed, movement->stop_speed) * movement->ground_friction;
    if (context->physics->flying)
        loss += speed * movement->flight_friction;
    if (loss > 0)
        body->velocity =
            bw_scale(body->velocity, bw_max(speed - loss * context->seconds, 0) / speed);
}

/** Slopes turn a player without slowing them. */
static void turn_along_ground(const bw_move_context *context)
{
    bw_body *body = context->body;
    if (context->support_normal.z == 1 && body->velocity.z == 0)
        return;
    body->velocity = bw_scale(bw_unit(bw_deflect(body->velocity, context->support_normal)),
                              bw_length(body->velocity));
}

/** Turns the level part of the velocity toward `direction`, and keeps its speed. */
static void curve(const bw_move_context *context, bw_vec3 direction)
{
    bw_body *body = context->body;
    const bw_vec3 level = bw_flat(body->velocity);
    const float agreement = bw_dot(bw_unit(level), direction);
    if (agreement <= 0)
        return;
    const float pull = air_control_unit * context->movement->air_control * bw_squared(agreement) *
                       context->seconds;
    const bw_vec3 turned = bw_unit(bw_advance(level, direction, pull));
    body->velocity = bw_raised(bw_scale(turned, bw_length(level)), body->velocity.z);
}

static void steer_in_air(const bw_move_context *context, const keys *held)
{
    const bw_movement *movement = context->movement;
    wish wished = level_wish(context, held, false);
    float factor = movement->air_acceleration;
    if (movement->strafe_acceleration != BW_AUTO && held->forward == 0) {
        factor = movement->strafe_acceleration;
        wished.speed = bw_min(wished.speed, movement->strafe_speed);
    } else if (movement->air_braking != BW_AUTO &&
               bw_dot(context->body->velocity, wished.direction) < 0) {
        factor = movement->air_braking;
    }
    accelerate(context, wished, factor);
    if (movement->air_control > 0 && held->right == 0)
        curve(context, wished.direction);
}

static void fall(bw_move_context *context, const keys *held)
{
    apply_friction(context);
    steer_in_air(context, held);
    if (context->supported)
        context->body->velocity = bw_deflect(context->body->velocity, context->support_normal);
    bw_slide_and_climb(context, true);
}

float bw_jump_speed(const bw_movement *movement, const bw_body *body)
{
    float speed = movement->jump_speed + movement->ramp_jump * bw_max(body->velocity.z, 0);
    if (body->since_jump_ms > 0 && body->since_jump_ms < movement->double_jump_ms) {
        const float late = (float)body->since_jump_ms / (float)movement->double_jump_ms;
        speed += movement->double_jump_speed * (1 - movement->double_jump_fade * late);
    }
    return speed;
}

static bool may_jump(const bw_movement *movement, const bw_body *body)
{
    return !body->jump_held ||
           (movement->held_jump_ms > 0 &&
            (body->since_jump_ms == 0 || body->since_jump_ms >= movement->held_jump_ms));
}

static void time_jump(const bw_movement *movement, bool jumped, int32_t step_ms, bw_body *body)
{
    if (!jumped && body->since_jump_ms == 0)
        return;
    body->since_jump_ms = (jumped ? 0 : body->since_jump_ms) + step_ms;
    if (body->since_jump_ms >= bw_imax(movement->double_jump_ms, movement->held_jump_ms))
        body->since_jump_ms = 0;
}

static void jump(bw_move_context *context, const keys *held)
{
    bw_body *body = context->body;
    body->ground = BW_NONE;
    body->jump_held = true;
    body->velocity.z = bw_jump_speed(context->movement, body);
    context->supported = false;
    context->result->jumped = true;
    fall(context, held);
}

/* There is no limit for a player who is upright and dry: on a slope, two keys together can wish for
 * more than the top speed. */
static float walking_limit(const bw_move_context *context)
{
    const bw_movement *movement = context->movement;
    const bw_body *body = context->body;
    float share = body->crouched ? movement->crouch_speed : INFINITY;
    if (body->depth > 0)
        share = bw_min(share, bw_mix(1, movement->swim_speed, (float)body->depth / HEAD_DEEP));
    return share < INFINITY ? top_speed(context) * share : share;
}

static void walk(bw_move_context *context, keys held)
{
    const bw_movement *movement = context->movement;
    bw_body *body = context->body;
    if (held.up >= JUMP_AXIS)
        held.up = 0;
    apply_friction(context);
    wish wished = level_wish(context, &held, true);
    wished.speed = bw_min(wished.speed, walking_limit(context));
    if (has_grip(context)) {
        accelerate(context, wished, movement->ground_acceleration);
    } else {
        accelerate(context, wished, movement->air_acceleration);
        body->velocity.z -= context->physics->gravity * context->seconds;
    }
    turn_along_ground(context);
    if (body->velocity.x != 0 || body->velocity.y != 0)
        bw_slide_and_climb(context, false);
}

/** Out of the water and onto the bank, with no control until the top of the arc. */
static void water_jump(bw_move_context *context)
{
    bw_body *body = context->body;
    bw_slide_and_climb(context, true);
    body->velocity.z -= context->physics->gravity * context->seconds;
    if (body->velocity.z < 0)
        end_stagger(body);
}

static bool faces_bank(const bw_move_context *context, float yaw)
{
    const bw_body *body = context->body;
    if (body->depth != WAIST_DEEP || body->stagger_ms > 0)
        return false;
    const bw_scene *scene = &context->physics->scene;
    const bw_vec3 ahead = bw_advance(body->origin, bw_forward((bw_angles){ 0, yaw }),
                                     context->movement->water_jump_reach);
    const bw_vec3 low = bw_raised(ahead, bank_low);
    const bw_vec3 high = bw_raised(ahead, bank_high);
    return bw_trace_ray(scene, low, low, BW_SOLID).stays_inside &&
           !bw_trace_ray(scene, high, high, context->physics->clip_mask | BW_LIQUID).stays_inside;
}

static void swim(bw_move_context *context, const keys *held)
{
    const bw_movement *movement = context->movement;
    bw_body *body = context->body;
    if (faces_bank(context, held->view.yaw)) {
        body->velocity = bw_scale(bw_forward(held->view), movement->water_jump_forward);
        body->velocity.z = movement->water_jump_up;
        body->stagger = BW_WATER_JUMPING;
        body->stagger_ms = movement->water_jump_ms;
        water_jump(context);
        return;
    }
    apply_friction(context);
    const bool idle = held->forward == 0 && held->right == 0 && held->up == 0;
    wish wished = idle ? (wish){ { 0, 0, -1 }, movement->sink_speed } : free_wish(context, held);
    wished.speed = bw_min(wished.speed, top_speed(context) * movement->swim_speed);
    accelerate(context, wished, movement->swim_acceleration);
    if (context->supported && bw_dot(body->velocity, context->support_normal) < 0)
        turn_along_ground(context);
    bw_slide(context, false);
}

static void fly(bw_move_context *context, const keys *held)
{
    apply_friction(context);
    accelerate(context, free_wish(context, held), context->movement->flight_acceleration);
    bw_slide_and_climb(context, false);
}

/* The client predicts this, so its figures are the client's. */
static void hang(bw_move_context *context, const keys *held)
{
    const float short_by = 16, near = 100, near_pull = 1.25F;
    bw_body *body = context->body;
    const bw_vec3 line =
        bw_sub(bw_advance(body->anchor, bw_forward(held->view), -short_by), body->origin);
    const float distance = bw_length(line);
    body->velocity =
        bw_scale(line, body->pull * (distance <= near ? near_pull / near : 1 / distance));
    context->supported = false;
    fall(context, held);
}

static void travel(bw_move_context *context, const keys *held)
{
    const bw_body *body = context->body;
    if (context->physics->flying)
        fly(context, held);
    else if (body->pull > 0)
        hang(context, held);
    else if (body->stagger == BW_WATER_JUMPING)
        water_jump(context);
    else if (body->depth >= WAIST_DEEP)
        swim(context, held);
    else if (body->ground == BW_NONE)
        fall(context, held);
    else if (held->up >= JUMP_AXIS && may_jump(context->movement, body))
        jump(context, held);
    else
        walk(context, *held);
}

/* Filled member by member: an initialiser would clear the long list of nearby pieces as well. */
static void begin_step(bw_move_context *context, const bw_physics *physics, float seconds,
                       bw_body *body, bw_move_result *result)
{
    context->physics = physics;
    context->movement = physics->movement;
    context->body = body;
    context->box = bw_player_box(physics->movement, body->crouched);
    context->seconds = seconds;
    context->result = result;

    const bw_vec3 end = bw_advance(body->origin, body->velocity, seconds);
    const bw_box standing = bw_player_box(physics->movement, false);
    const float rise = physics->movement->step_height + clearance;
    const bw_vec3 below = { usual_swerve, usual_swerve, usual_swerve / 2 };
    const bw_vec3 above = { usual_swerve, usual_swerve, rise };
    const bw_box region = { bw_sub(bw_add(bw_lowest(body->origin, end), standing.min), below),
                            bw_add(bw_add(bw_highest(body->origin, end), standing.max), above) };
    bw_nearby_gather(&context->nearby, &physics->scene, region, physics->clip_mask,
                     physics->piece_cache);
}

bw_move_result bw_move(const bw_physics *physics, const bw_move_input *input, int32_t step_ms,
                       bw_body *body)
{
    const float limit = physics->movement->pitch_limit;
    const keys held = { { bw_clamp(bw_wrap(input->view.pitch), -limit, limit), input->view.yaw },
                        input->forward,
                        input->right,
                        input->up };
    const bw_body before = *body;
    bw_move_result result = { 0 };
    bw_move_context context;
    begin_step(&context, physics, bw_seconds(step_ms), body, &result);

    body->jump_held = body->jump_held && held.up >= JUMP_AXIS;
    measure_water_depth(physics, body);
    update_crouch(&context, held.up < 0);
    update_ground(&context, &before);
    body->stagger_ms -= step_ms;
    if (body->stagger_ms <= 0)
        end_stagger(body);

    travel(&context, &held);
    time_jump(physics->movement, result.jumped, step_ms, body);

    update_ground(&context, &before);
    measure_water_depth(physics, body);
    return result;
}

bw_vec3 bw_air_velocity(const bw_physics *physics, const bw_move_input *input, int32_t step_ms,
                        bw_vec3 velocity)
{
    bw_body body = { .velocity = velocity };
    bw_move_context context; /* Only what steering reads is filled, as in begin_step. */
    context.physics = physics;
    context.movement = physics->movement;
    context.body = &body;
    context.seconds = bw_seconds(step_ms);
    steer_in_air(&context, &(keys){ input->view, input->forward, input->right, input->up });
    return body.velocity;
}

void bw_body_place(const bw_physics *physics, bw_body *body)
{
    bw_move_result result = { 0 };
    bw_move_context context;
    begin_step(&context, physics, 0, body, &result);
    body->floor_cache.is_known = false;
    body->ground = find_ground(&context);
    measure_water_depth(physics, body);
}

void bw_body_teleport(const bw_movement *movement, bw_vec3 exit, bw_angles facing, bw_body *body)
{
    body->origin = bw_raised(exit, clearance);
    body->pull = 0;
    body->velocity = bw_scale(bw_forward(facing), movement->teleport_speed);
    body->ground = BW_NONE;
    body->stagger = BW_KNOCKED;
    body->stagger_ms = movement->teleport_ms;
}
