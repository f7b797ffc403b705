/* One movement step in progress: move.c decides the velocity, and slide.c carries it through the
 * map. Private to this folder. */
#ifndef BW_WORLD_PHYSICS_MOVE_CONTEXT_H
#define BW_WORLD_PHYSICS_MOVE_CONTEXT_H

#include "world/collision/nearby.h"
#include "world/physics/move.h"

typedef struct bw_move_context {
    const bw_physics *physics;
    const bw_movement *movement;
    bw_body *body;
    bw_box box;
    float seconds;
    bool supported; /**< Something is underfoot, though it may be too steep to stand on. */
    bw_vec3 support_normal;
    bw_move_result *result;
    bw_nearby nearby;
} bw_move_context;

static inline bw_hit bw_move_trace(const bw_move_context *context, bw_vec3 from, bw_vec3 to)
{
    bw_hit hit;
    bw_nearby_trace(&context->nearby, from, to, &context->box, &hit);
    return hit;
}

/** `velocity` without its part along `normal`, and leaning very slightly away from the plane so
 * that rounding never carries it back in. */
static inline bw_vec3 bw_deflect(bw_vec3 velocity, bw_vec3 normal)
{
    const float overclip = 1.001F;
    const float into = bw_dot(velocity, normal);
    return bw_sub(velocity, bw_scale(normal, into < 0 ? into * overclip : into / overclip));
}

void bw_move_touch(bw_move_context *context, int32_t solid);
/** Moves the body along its velocity, sliding along what it meets. Says whether it met anything. */
bool bw_slide(bw_move_context *context, bool falling);
/** The same, but climbing what is no higher than a step. */
void bw_slide_and_climb(bw_move_context *context, bool falling);

#endif
