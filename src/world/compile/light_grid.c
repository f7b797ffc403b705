/* The light at points all through the map, by which the engine shades players and items. */
#include <stdlib.h>

#include "base/trig.h"
#include "world/compile/light.h"

enum { POINT_BYTES = 8, MAX_POINTS = 1 << 17 };
/** The game's own spacing across a map. */
static const float usual_step = 64;

typedef struct grid_axis {
    float first;
    int32_t count;
} grid_axis;

/* The engine works this out for itself, and ignores a grid of any other size. */
static grid_axis axis_of(const bw_compilation *work, int axis)
{
    const bw_box bounds = work->models.items[0].bounds;
    const float step = bw_along(work->grid_step, axis);
    const float first = ceilf(bw_along(bounds.min, axis) / step);
    return (grid_axis){ first * step,
                        (int32_t)(floorf(bw_along(bounds.max, axis) / step) - first) + 1 };
}

static int64_t point_count(const bw_compilation *work)
{
    return (int64_t)axis_of(work, 0).count * axis_of(work, 1).count * axis_of(work, 2).count;
}

void bw_space_light_grid(bw_compilation *work)
{
    work->grid_step = bw_v3(usual_step, usual_step, usual_step);
    for (int axis = 0; axis < 3; axis++)
        while (axis_of(work, axis).count < 1)
            work->grid_step = bw_with(work->grid_step, axis, bw_along(work->grid_step, axis) / 2);
    while (point_count(work) > MAX_POINTS) {
        const int axis =
            bw_main_axis(bw_v3((float)axis_of(work, 0).count, (float)axis_of(work, 1).count,
                               (float)axis_of(work, 2).count));
        work->grid_step = bw_with(work->grid_step, axis, bw_along(work->grid_step, axis) * 2);
    }
}

static bool is_in_the_open(const bw_compilation *work, bw_vec3 point)
{
    return !bw_contents_at(work->map, point, BW_SOLID) &&
           bw_space_is_reached(work, (bw_box){ point, point });
}

/* Points often lie just on a floor or wall, and are lit from beside it. The top layer also stands
 * for everything above an open map. */
static bool find_open_spot(const bw_compilation *work, bw_vec3 *point, bool is_top)
{
    const bw_box around = bw_box_grown((bw_box){ *point, *point }, usual_step / 4);
    for (unsigned corner = 0; corner < 8 && !is_in_the_open(work, *point); corner++)
        *point = bw_v3(corner & 1U ? around.min.x : around.max.x,
                       corner & 2U ? around.min.y : around.max.y,
                       corner & 4U ? around.min.z : around.max.z);
    if (is_top && !is_in_the_open(work, *point))
        *point = bw_with(bw_box_centre(around), 2, work->models.items[0].bounds.max.z + 1);
    return is_in_the_open(work, *point);
}

static uint8_t angle_byte(float degrees)
{
    return (uint8_t)bw_round(degrees * 256 / 360);
}

static void light_point(bw_lighting *lighting, bw_vec3 point, uint8_t *bytes)
{
    bw_lighting_focus(lighting, (bw_box){ point, point });
    const bw_direct_light direct = bw_light_direct(lighting, point, bw_v3(0, 0, 0));
    const bw_vec3 above = bw_light_ambient(lighting, point, bw_axis(2), 0);
    const float fill = lighting->work->scenery->light.players;
    /* Never black, which the engine takes for a point inside a wall. */
    bw_light_store(bw_advance(above, bw_warm(0), fill), bytes);
    bytes[0] = (uint8_t)bw_imax(bytes[0], 1);
    bw_light_store(direct.colour, bytes + 3);
    bytes[6] = angle_byte(bw_atan2(bw_length(bw_flat(direct.toward)), direct.toward.z));
    bytes[7] = angle_byte(bw_atan2(direct.toward.y, direct.toward.x));
}

void bw_bake_light_grid(bw_compilation *work)
{
    const grid_axis x = axis_of(work, 0);
    const grid_axis y = axis_of(work, 1);
    const grid_axis z = axis_of(work, 2);
    const int32_t count = (int32_t)point_count(work);
    work->light_grid.count = count * POINT_BYTES;
    work->light_grid.items = BW_NEW(uint8_t, work->light_grid.count);
    bw_lighting lighting = bw_lighting_of(work);
    for (int32_t i = 0; i < count; i++) {
        const int32_t row = i / x.count % y.count;
        const int32_t layer = i / x.count / y.count;
        bw_vec3 point = { x.first + work->grid_step.x * (float)(i % x.count),
                          y.first + work->grid_step.y * (float)row,
                          z.first + work->grid_step.z * (float)layer };
        if (find_open_spot(work, &point, layer == z.count - 1))
            light_point(&lighting, point, &work->light_grid.items[(ptrdiff_t)i * POINT_BYTES]);
    }
    free(lighting.near.items);
}
