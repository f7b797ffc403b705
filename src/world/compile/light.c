#include "world/compile/light.h"

#include "base/trig.h"

/** The engine shows a texture as it is under this much stored light. */
static const float plain_light = 64;
static const float golden_angle = 137.50776F;

bw_lighting bw_lighting_of(const bw_compilation *work)
{
    const bw_angles sun = { -work->scenery->light.sun_height, work->scenery->light.sun_angle };
    bw_lighting lighting = { .work = work, .to_sun = bw_forward(sun) };
    for (int32_t i = 0; i < work->faces.count; i++)
        lighting.has_sky = lighting.has_sky || work->faces.items[i].material == BW_MATERIAL_SKY;
    /* A sunflower's seeds cover a disc evenly; lifted on to a dome they follow Lambert's law. */
    for (int i = 0; i < BW_PATTERNS * BW_RAYS; i++) {
        const float share = ((float)i + 0.5F) / (BW_PATTERNS * BW_RAYS);
        const float turn = golden_angle * (float)i;
        lighting.rays[i % BW_PATTERNS][i / BW_PATTERNS] =
            bw_v3(sqrtf(share) * bw_cos(turn), sqrtf(share) * bw_sin(turn), sqrtf(1 - share));
    }
    return lighting;
}

void bw_lighting_focus(bw_lighting *lighting, bw_box box)
{
    lighting->near.count = 0;
    for (int32_t i = 0; i < lighting->work->lights.count; i++) {
        const bw_light *light = &lighting->work->lights.items[i];
        if (bw_distance(bw_box_nearest(box, light->origin), light->origin) < light->reach)
            BW_PUSH(lighting->near, *light);
    }
}

static bw_hit look(const bw_lighting *lighting, bw_vec3 point, bw_vec3 direction, float range)
{
    return bw_trace_ray(&lighting->work->scene, point, bw_advance(point, direction, range),
                        BW_SOLID);
}

static bool is_sky(const bw_hit *hit)
{
    return hit->fraction == 1 || (hit->surface & BW_SURFACE_SKY);
}

static float facing(bw_vec3 normal, bw_vec3 direction)
{
    return bw_dot(normal, normal) > 0 ? bw_dot(normal, direction) : 1;
}

static void add_light(bw_direct_light *sum, bw_vec3 colour, bw_vec3 direction)
{
    sum->colour = bw_add(sum->colour, colour);
    sum->toward = bw_advance(sum->toward, direction, colour.x + colour.y + colour.z);
}

bw_direct_light bw_light_direct(const bw_lighting *lighting, bw_vec3 point, bw_vec3 normal)
{
    const bw_scenery *scenery = lighting->work->scenery;
    bw_direct_light sum = { 0 };
    for (int32_t i = 0; i < lighting->near.count; i++) {
        const bw_light *light = &lighting->near.items[i];
        const float left = 1 - bw_distance(light->origin, point) / light->reach;
        if (left <= 0)
            continue;
        const bw_vec3 direction = bw_unit(bw_sub(light->origin, point));
        const float square_on = facing(normal, direction);
        /* The root stands in for the light that would bounce on to a wall lit from the side. */
        if (square_on > 0 && bw_line_is_clear(&lighting->work->scene, point, light->origin))
            add_light(&sum, bw_scale(light->colour, bw_squared(left) * sqrtf(square_on)),
                      direction);
    }
    const float sunward = facing(normal, lighting->to_sun);
    if (lighting->has_sky && sunward > 0) {
        const bw_hit hit = look(lighting, point, lighting->to_sun, BW_ACROSS_ANY_MAP);
        if (is_sky(&hit) && !hit.starts_inside)
            add_light(&sum, bw_scale(bw_warm(scenery->light.warmth), scenery->light.sun * sunward),
                      lighting->to_sun);
    }
    return sum;
}

bw_vec3 bw_light_ambient(const bw_lighting *lighting, bw_vec3 point, bw_vec3 normal, int pattern)
{
    const bw_scenery *scenery = lighting->work->scenery;
    const float range = lighting->has_sky ? BW_ACROSS_ANY_MAP : scenery->light.corner_reach;
    const bw_vec3 side = bw_unit(bw_cross(normal, bw_axis((bw_main_axis(normal) + 1) % 3)));
    const bw_vec3 other_side = bw_cross(normal, side);
    float open = 0;
    float sky = 0;
    for (const bw_vec3 *ray = lighting->rays[pattern]; ray < lighting->rays[pattern] + BW_RAYS;
         ray++) {
        const bw_vec3 direction =
            bw_advance(bw_advance(bw_scale(normal, ray->z), side, ray->x), other_side, ray->y);
        const bw_hit hit = look(lighting, point, direction, range);
        /* The side of a door or lift that starts inside a wall comes out into the open later. */
        if (hit.starts_inside)
            open += 1;
        else if (lighting->has_sky && is_sky(&hit))
            sky += 1;
        else
            open += bw_min(hit.fraction * range / scenery->light.corner_reach, 1);
    }
    const bw_vec3 warm = bw_warm(scenery->light.warmth);
    const bw_vec3 cool = { warm.z, warm.y, warm.x };
    return bw_advance(bw_scale(bw_warm(0), scenery->light.ambient * (open + sky) / BW_RAYS), cool,
                      scenery->light.sky * sky / BW_RAYS);
}

void bw_light_store(bw_vec3 colour, uint8_t *bytes)
{
    const float peak = bw_max(colour.x, bw_max(colour.y, colour.z));
    const float scale = peak * plain_light > UINT8_MAX ? UINT8_MAX / peak : plain_light;
    for (int i = 0; i < 3; i++)
        bytes[i] = (uint8_t)bw_round(bw_along(colour, i) * scale);
}
