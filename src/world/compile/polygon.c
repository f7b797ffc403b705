#include "world/compile/polygon.h"

int bw_main_axis(bw_vec3 v)
{
    const bw_vec3 size = bw_magnitudes(v);
    if (size.z >= size.x && size.z >= size.y)
        return 2;
    return size.x >= size.y ? 0 : 1;
}

bw_plane bw_box_side(bw_box box, int side)
{
    const int axis = side / 2;
    return side % 2 ? (bw_plane){ bw_axis(axis), bw_along(box.max, axis) }
                    : (bw_plane){ bw_with(bw_v3(0, 0, 0), axis, -1), -bw_along(box.min, axis) };
}

bw_polygon bw_polygon_over(bw_plane plane, bw_box box)
{
    const int axis = bw_main_axis(plane.normal);
    const float facing = bw_along(plane.normal, axis);
    const int first = (axis + (facing > 0 ? 2 : 1)) % 3;
    const int second = 3 - axis - first;
    bw_polygon polygon = { .count = 4 };
    for (int i = 0; i < polygon.count; i++) {
        bw_vec3 corner = { 0 };
        corner = bw_with(corner, first, bw_along(i == 1 || i == 2 ? box.max : box.min, first));
        corner = bw_with(corner, second, bw_along(i >= 2 ? box.max : box.min, second));
        polygon.corners[i] = bw_with(corner, axis, -bw_plane_height(plane, corner) / facing);
    }
    return polygon;
}

/* Leaving a corner out loses a sliver of the picture, and nothing that is collided with. */
static void add_corner(bw_polygon *polygon, bw_vec3 corner)
{
    if (polygon->count < BW_MAX_CORNERS)
        polygon->corners[polygon->count++] = corner;
}

bw_halves bw_polygon_split(const bw_polygon *polygon, bw_plane plane)
{
    float heights[BW_MAX_CORNERS];
    bool any_front = false;
    bool any_back = false;
    for (int32_t i = 0; i < polygon->count; i++) {
        const float height = bw_plane_height(plane, polygon->corners[i]);
        heights[i] = fabsf(height) < BW_ON_PLANE ? 0 : height;
        any_front = any_front || heights[i] > 0;
        any_back = any_back || heights[i] < 0;
    }
    if (!any_front)
        return (bw_halves){ .back = *polygon };
    if (!any_back)
        return (bw_halves){ .front = *polygon };

    const int axis = bw_main_axis(plane.normal);
    const float facing = bw_along(plane.normal, axis);
    bw_halves halves = { 0 };
    for (int32_t i = 0; i < polygon->count; i++) {
        const int32_t next = (i + 1) % polygon->count;
        if (heights[i] >= 0)
            add_corner(&halves.front, polygon->corners[i]);
        if (heights[i] <= 0)
            add_corner(&halves.back, polygon->corners[i]);
        if (heights[i] * heights[next] >= 0)
            continue;
        bw_vec3 crossing = bw_between(polygon->corners[i], polygon->corners[next],
                                      heights[i] / (heights[i] - heights[next]));
        if (fabsf(facing) == 1) /* Exactly, so that neighbours meet. */
            crossing = bw_with(crossing, axis, plane.distance * facing);
        add_corner(&halves.front, crossing);
        add_corner(&halves.back, crossing);
    }
    return halves;
}

bool bw_polygon_lies_in(const bw_polygon *polygon, bw_plane plane)
{
    for (int32_t i = 0; i < polygon->count; i++)
        if (fabsf(bw_plane_height(plane, polygon->corners[i])) >= BW_ON_PLANE)
            return false;
    return true;
}

bw_box bw_polygon_bounds(const bw_polygon *polygon)
{
    bw_box bounds = { polygon->corners[0], polygon->corners[0] };
    for (int32_t i = 1; i < polygon->count; i++)
        bounds = bw_box_union(bounds, (bw_box){ polygon->corners[i], polygon->corners[i] });
    return bounds;
}

bw_vec3 bw_polygon_centre(const bw_polygon *polygon)
{
    bw_vec3 sum = { 0 };
    for (int32_t i = 1; i < polygon->count; i++)
        sum = bw_add(sum, bw_sub(polygon->corners[i], polygon->corners[0]));
    return bw_advance(polygon->corners[0], sum, 1 / (float)polygon->count);
}

float bw_polygon_area(const bw_polygon *polygon)
{
    float twice = 0;
    for (int32_t i = 2; i < polygon->count; i++)
        twice += bw_length(bw_cross(bw_sub(polygon->corners[i - 1], polygon->corners[0]),
                                    bw_sub(polygon->corners[i], polygon->corners[0])));
    return twice / 2;
}

bw_vec3 bw_polygon_nearest(const bw_polygon *polygon, bw_vec3 normal, bw_vec3 point)
{
    bw_vec3 nearest = point;
    float least = INFINITY;
    for (int32_t i = 0; i < polygon->count; i++) {
        const bw_vec3 from = polygon->corners[i];
        const bw_vec3 edge = bw_sub(polygon->corners[(i + 1) % polygon->count], from);
        const bw_vec3 offset = bw_sub(point, from);
        if (bw_dot(offset, bw_cross(normal, edge)) <= 0)
            continue;
        const bw_vec3 on_edge =
            bw_advance(from, edge, bw_clamp(bw_dot(offset, edge) / bw_dot(edge, edge), 0, 1));
        if (bw_distance_squared(on_edge, point) < least) {
            least = bw_distance_squared(on_edge, point);
            nearest = on_edge;
        }
    }
    return nearest;
}
