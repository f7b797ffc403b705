/* Where the map is seen from between matches, if its author did not say: from above the spawn
 * point, and in the direction, that shows the most of it. */
#include "world/compile/stages.h"

enum { DIRECTIONS = 16, FAN_COLUMNS = 7, FAN_ROWS = 3 };
/** Between the rays that stand for the picture, in degrees. */
static const float fan_step = 12;
/** The camera keeps clear of the ceiling by this much. */
static const float clearance = 48;

/* The root makes a wide view count for more than a long one. */
static float breadth_of_view(const bw_compilation *work, bw_pose camera)
{
    float sum = 0;
    for (int row = -FAN_ROWS / 2; row <= FAN_ROWS / 2; row++) {
        for (int column = -FAN_COLUMNS / 2; column <= FAN_COLUMNS / 2; column++) {
            const bw_vec3 way =
                bw_forward((bw_angles){ camera.facing.pitch + fan_step * (float)row,
                                        camera.facing.yaw + fan_step * (float)column });
            const bw_hit hit =
                bw_trace_ray(&work->scene, camera.origin,
                             bw_advance(camera.origin, way, BW_ACROSS_ANY_MAP), BW_SOLID);
            sum += hit.fraction < 1 && !hit.starts_inside ? sqrtf(hit.fraction) : 0;
        }
    }
    return sum;
}

bw_pose bw_choose_overview(const bw_compilation *work)
{
    bw_pose best = { .origin = bw_box_centre(work->models.items[0].bounds) };
    float broadest = -1;
    for (int32_t i = 0; i < work->map->entities.count; i++) {
        if (!bw_has_role(&work->map->entities.items[i], BW_ROLE_SPAWN))
            continue;
        const bw_vec3 spawn = bw_entity_vector(&work->map->entities.items[i], "origin");
        const float most = work->scenery->overview.height + clearance;
        const bw_hit above = bw_trace_ray(&work->scene, spawn, bw_raised(spawn, most), BW_SOLID);
        const bw_vec3 origin =
            bw_raised(spawn, floorf(bw_max(above.fraction * most - clearance, 0)));
        for (int k = 0; k < DIRECTIONS; k++) {
            const bw_pose camera = {
                origin, { work->scenery->overview.pitch, 360.F * (float)k / DIRECTIONS }
            };
            const float breadth = breadth_of_view(work, camera);
            if (breadth > broadest) {
                broadest = breadth;
                best = camera;
            }
        }
    }
    return best;
}
