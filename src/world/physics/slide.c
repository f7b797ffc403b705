/* Carrying a player's velocity through the map: along walls, into corners and up steps. */
#include "world/physics/move_context.h"

enum { MAX_SWEEPS = 4, MAX_WALLS = 5 };

/** A wall that is being left at least this fast is no constraint. */
static const float leaving_speed = 0.1F;
/** Normals with a dot product above this belong to one wall. */
static const float same_wall = 0.99F;

/** Under gravity a step travels at its mean velocity, and ends with another. Walls turn both. */
typedef struct motion {
    bw_vec3 mean, last;
} motion;

typedef struct walls {
    bw_vec3 normals[MAX_WALLS];
    int count;
} walls;

void bw_move_touch(bw_move_context *context, int32_t solid)
{
    bw_move_result *result = context->result;
    if (solid < 0 || result->touched_count == BW_MAX_TOUCHED)
        return;
    for (int32_t i = 0; i < result->touched_count; i++)
        if (result->touched[i] == solid)
            return;
    result->touched[result->touched_count++] = solid;
}

static bool presses_on(bw_vec3 velocity, bw_vec3 normal)
{
    return bw_dot(velocity, normal) < leaving_speed;
}

static motion deflected(motion going, bw_vec3 normal)
{
    return (motion){ bw_deflect(going.mean, normal), bw_deflect(going.last, normal) };
}

static motion along_crease(motion going, bw_vec3 a, bw_vec3 b)
{
    const bw_vec3 crease = bw_unit(bw_cross(a, b));
    return (motion){ bw_scale(crease, bw_dot(crease, going.mean)),
                     bw_scale(crease, bw_dot(crease, going.last)) };
}

/** The first wall from `start` on that `velocity` presses on, other than the two excepted. */
static int wall_pressed(const walls *met, bw_vec3 velocity, int start, int except, int or_except)
{
    for (int i = start; i < met->count; i++)
        if (i != except && i != or_except && presses_on(velocity, met->normals[i]))
            return i;
    return BW_NONE;
}

/** Turns the motion so that it enters none of the walls. False if they leave it nowhere to go. */
static bool fit_between(const walls *met, motion *going)
{
    const int first = wall_pressed(met, going->mean, 0, BW_NONE, BW_NONE);
    if (first == BW_NONE)
        return true;
    motion turned = deflected(*going, met->normals[first]);
    for (int second = wall_pressed(met, turned.mean, 0, first, BW_NONE); second != BW_NONE;
         second = wall_pressed(met, turned.mean, second + 1, first, BW_NONE)) {
        turned = deflected(turned, met->normals[second]);
        if (bw_dot(turned.mean, met->normals[first]) >= 0)
            continue;
        turned = along_crease(*going, met->normals[first], met->normals[second]);
        if (wall_pressed(met, turned.mean, 0, first, second) != BW_NONE)
            return false;
    }
    *going = turned;
    return true;
}

/** False if the wall brings the player to a dead stop. */
static bool meet_wall(walls *met, bw_vec3 normal, motion *going)
{
    if (met->count == MAX_WALLS)
        return false;
    for (int i = 0; i < met->count; i++) {
        /* Only rounding brings a player back to the same wall, and a nudge is enough. */
        if (bw_dot(normal, met->normals[i]) > same_wall) {
            going->mean = bw_add(going->mean, normal);
            return true;
        }
    }
    met->normals[met->count++] = normal;
    return fit_between(met, going);
}

/* The ground counts as a wall, and so does the way back: sliding never reverses a player. */
static walls first_walls(const bw_move_context *context, bw_vec3 velocity)
{
    walls met = { .count = 0 };
    if (context->supported)
        met.normals[met.count++] = context->support_normal;
    met.normals[met.count++] = bw_unit(velocity);
    return met;
}

static motion free_motion(const bw_move_context *context, bool falling)
{
    motion going = { context->body->velocity, context->body->velocity };
    if (falling) {
        going.last.z -= context->physics->gravity * context->seconds;
        going.mean.z = (going.mean.z + going.last.z) * 0.5F;
        if (context->supported)
            going.mean = bw_deflect(going.mean, context->support_normal);
    }
    return going;
}

bool bw_slide(bw_move_context *context, bool falling)
{
    bw_body *body = context->body;
    motion going = free_motion(context, falling);
    const bw_vec3 unhindered = going.last;
    walls met;
    float seconds = context->seconds;
    int sweeps = 0;
    for (; sweeps < MAX_SWEEPS; sweeps++) {
        const bw_hit hit =
            bw_move_trace(context, body->origin, bw_advance(body->origin, going.mean, seconds));
        body->origin = hit.end;
        if (hit.fraction == 1)
            break;
        context->result->blocked |= hit.normal.z < context->movement->flattest_wall;
        if (hit.stays_inside) {
            /* Someone embedded in a wall must not build up a deadly fall. */
            body->velocity = bw_flat(going.mean);
            return true;
        }
        bw_move_touch(context, hit.solid);
        seconds -= seconds * hit.fraction;
        if (sweeps == 0)
            met = first_walls(context, going.mean);
        if (!meet_wall(&met, hit.normal, &going)) {
            body->velocity = bw_v3(0, 0, 0);
            return true;
        }
    }
    if (body->stagger_ms > 0)
        body->velocity = unhindered;
    else
        body->velocity = falling ? going.last : going.mean;
    return sweeps > 0;
}

static bool floor_within_a_step(const bw_move_context *context, bw_vec3 origin)
{
    const bw_hit below =
        bw_move_trace(context, origin, bw_raised(origin, -context->movement->step_height));
    return below.fraction < 1 && below.normal.z >= context->movement->flattest_wall;
}

void bw_slide_and_climb(bw_move_context *context, bool falling)
{
    bw_body *body = context->body;
    const bw_vec3 origin = body->origin;
    const bw_vec3 velocity = body->velocity;
    if (!bw_slide(context, falling))
        return;
    if (body->velocity.z > 0 && !floor_within_a_step(context, origin))
        return;
    const bw_hit lifted =
        bw_move_trace(context, origin, bw_raised(origin, context->movement->step_height));
    if (lifted.stays_inside)
        return;

    body->origin = lifted.end;
    body->velocity = velocity;
    context->result->blocked = false;
    bw_slide(context, falling);

    const bw_hit lowered =
        bw_move_trace(context, body->origin, bw_raised(body->origin, origin.z - lifted.end.z));
    body->origin = lowered.end;
    if (lowered.fraction < 1)
        body->velocity = bw_deflect(body->velocity, lowered.normal);
    context->result->climbed = body->origin.z - origin.z;
}
