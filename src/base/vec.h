/* Vectors and boxes in map units; z is up. */
#ifndef BW_BASE_VEC_H
#define BW_BASE_VEC_H

#include <math.h>
#include <stdbool.h>

#include "base/scalar.h"

typedef struct bw_vec3 {
    float x, y, z;
} bw_vec3;

typedef struct bw_box {
    bw_vec3 min, max;
} bw_box;

static inline bw_vec3 bw_v3(float x, float y, float z)
{
    return (bw_vec3){ x, y, z };
}

static inline bw_vec3 bw_add(bw_vec3 a, bw_vec3 b)
{
    return bw_v3(a.x + b.x, a.y + b.y, a.z + b.z);
}

static inline bw_vec3 bw_sub(bw_vec3 a, bw_vec3 b)
{
    return bw_v3(a.x - b.x, a.y - b.y, a.z - b.z);
}

static inline bw_vec3 bw_scale(bw_vec3 v, float factor)
{
    return bw_v3(v.x * factor, v.y * factor, v.z * factor);
}

/** `from` plus `step` times `factor`. */
static inline bw_vec3 bw_advance(bw_vec3 from, bw_vec3 step, float factor)
{
    return bw_add(from, bw_scale(step, factor));
}

static inline bw_vec3 bw_between(bw_vec3 a, bw_vec3 b, float share)
{
    return bw_advance(a, bw_sub(b, a), share);
}

static inline bw_vec3 bw_raised(bw_vec3 v, float height)
{
    return bw_v3(v.x, v.y, v.z + height);
}

static inline bw_vec3 bw_flat(bw_vec3 v)
{
    return bw_v3(v.x, v.y, 0);
}

static inline bw_vec3 bw_magnitudes(bw_vec3 v)
{
    return bw_v3(fabsf(v.x), fabsf(v.y), fabsf(v.z));
}

static inline float bw_dot(bw_vec3 a, bw_vec3 b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline bw_vec3 bw_cross(bw_vec3 a, bw_vec3 b)
{
    return bw_v3(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}

static inline float bw_length(bw_vec3 v)
{
    return sqrtf(bw_dot(v, v));
}

static inline float bw_distance_squared(bw_vec3 a, bw_vec3 b)
{
    const bw_vec3 gap = bw_sub(a, b);
    return bw_dot(gap, gap);
}

static inline float bw_distance(bw_vec3 a, bw_vec3 b)
{
    return sqrtf(bw_distance_squared(a, b));
}

static inline float bw_flat_distance(bw_vec3 a, bw_vec3 b)
{
    return bw_length(bw_flat(bw_sub(a, b)));
}

/** The zero vector stays zero. */
static inline bw_vec3 bw_unit(bw_vec3 v)
{
    const float length = bw_length(v);
    return length > 0 ? bw_scale(v, 1 / length) : v;
}

static inline bw_vec3 bw_limit_length(bw_vec3 v, float limit)
{
    const float length = bw_length(v);
    return length > limit ? bw_scale(v, limit / length) : v;
}

static inline bw_vec3 bw_lowest(bw_vec3 a, bw_vec3 b)
{
    return bw_v3(bw_min(a.x, b.x), bw_min(a.y, b.y), bw_min(a.z, b.z));
}

static inline bw_vec3 bw_highest(bw_vec3 a, bw_vec3 b)
{
    return bw_v3(bw_max(a.x, b.x), bw_max(a.y, b.y), bw_max(a.z, b.z));
}

static inline bw_box bw_box_at(bw_box box, bw_vec3 origin)
{
    return (bw_box){ bw_add(box.min, origin), bw_add(box.max, origin) };
}

static inline bw_box bw_box_grown(bw_box box, float margin)
{
    const bw_vec3 reach = { margin, margin, margin };
    return (bw_box){ bw_sub(box.min, reach), bw_add(box.max, reach) };
}

static inline bw_box bw_box_union(bw_box a, bw_box b)
{
    return (bw_box){ bw_lowest(a.min, b.min), bw_highest(a.max, b.max) };
}

static inline bw_vec3 bw_box_centre(bw_box box)
{
    return bw_between(box.min, box.max, 0.5F);
}

/** The point of the box nearest to `point`; `point` itself when inside. */
static inline bw_vec3 bw_box_nearest(bw_box box, bw_vec3 point)
{
    return bw_lowest(bw_highest(point, box.min), box.max);
}

static inline bool bw_boxes_meet(bw_box a, bw_box b)
{
    return a.min.x <= b.max.x && a.max.x >= b.min.x && a.min.y <= b.max.y && a.max.y >= b.min.y &&
           a.min.z <= b.max.z && a.max.z >= b.min.z;
}

static inline bool bw_box_holds(bw_box box, bw_vec3 point)
{
    return bw_boxes_meet(box, (bw_box){ point, point });
}

#endif
