/* Flat convex polygons, and cutting them with planes. Private to this folder. */
#ifndef BW_WORLD_COMPILE_POLYGON_H
#define BW_WORLD_COMPILE_POLYGON_H

#include "world/collision/geometry.h"

/** Points nearer than this to a plane are on it. The thinnest shape is four times as thick. */
#define BW_ON_PLANE 0.03125F

/** Boxes and ramps have planes of few directions, but a ramp may have any slope. */
enum { BW_MAX_CORNERS = 16 };

/** Clockwise, seen from the front, as the engine draws them. Empty when it has no corners. */
typedef struct bw_polygon {
    bw_vec3 corners[BW_MAX_CORNERS];
    int32_t count;
} bw_polygon;

typedef struct bw_halves {
    bw_polygon front, back;
} bw_halves;

static inline float bw_along(bw_vec3 v, int axis)
{
    return axis == 0 ? v.x : axis == 1 ? v.y : v.z;
}

static inline bw_vec3 bw_with(bw_vec3 v, int axis, float value)
{
    return bw_v3(axis == 0 ? value : v.x, axis == 1 ? value : v.y, axis == 2 ? value : v.z);
}

static inline bw_vec3 bw_axis(int axis)
{
    return bw_with(bw_v3(0, 0, 0), axis, 1);
}

/** The axis along which the vector is longest. */
int bw_main_axis(bw_vec3 v);
/** One of BW_BOX_SIDES, facing outward. */
bw_plane bw_box_side(bw_box box, int side);
/** The part of the plane that the box covers, seen along the plane's main axis. */
bw_polygon bw_polygon_over(bw_plane plane, bw_box box);
/** A polygon that lies in the plane counts as behind it. */
bw_halves bw_polygon_split(const bw_polygon *polygon, bw_plane plane);
bool bw_polygon_lies_in(const bw_polygon *polygon, bw_plane plane);
bw_box bw_polygon_bounds(const bw_polygon *polygon);
bw_vec3 bw_polygon_centre(const bw_polygon *polygon);
float bw_polygon_area(const bw_polygon *polygon);
/** The nearest point of the polygon to one in its plane. */
bw_vec3 bw_polygon_nearest(const bw_polygon *polygon, bw_vec3 normal, bw_vec3 point);

#endif
