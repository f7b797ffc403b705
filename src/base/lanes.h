/* Four floats at a time. Each operation rounds as its scalar form does, so the SSE2 spellings and
 * the portable ones (chosen elsewhere, or by defining BW_PORTABLE_LANES) give the same bits. */
#ifndef BW_BASE_LANES_H
#define BW_BASE_LANES_H

#include <string.h>

#include "base/vec.h"

#if defined(__SSE2__) && !defined(BW_PORTABLE_LANES)
#define BW_SSE2_LANES
#include <emmintrin.h>
#endif

/** For the few functions whose callers' constant arguments must prune them. */
#define BW_INLINE static inline __attribute__((always_inline))

enum { BW_LANES = 4 };

typedef float bw_lanes __attribute__((vector_size(16)));
/** Also what a comparison yields: all bits of a lane set, or none. */
typedef int32_t bw_lane_mask __attribute__((vector_size(16)));

BW_INLINE bw_lanes bw_lanes_all(float value)
{
    return (bw_lanes){ value, value, value, value };
}

BW_INLINE bw_lanes bw_lanes_of(bw_vec3 v, float last)
{
    return (bw_lanes){ v.x, v.y, v.z, last };
}

BW_INLINE bw_lanes bw_lanes_load(const float *four)
{
    bw_lanes lanes;
    memcpy(&lanes, four, sizeof lanes);
    return lanes;
}

BW_INLINE void bw_lanes_store(float *four, bw_lanes lanes)
{
    memcpy(four, &lanes, sizeof lanes);
}

BW_INLINE bw_vec3 bw_lanes_vec(bw_lanes v)
{
    return bw_v3(v[0], v[1], v[2]);
}

BW_INLINE bw_lanes bw_lanes_pick(bw_lane_mask which, bw_lanes yes, bw_lanes no)
{
    return (bw_lanes)((which & (bw_lane_mask)yes) | (~which & (bw_lane_mask)no));
}

BW_INLINE bw_lanes bw_lanes_abs(bw_lanes v)
{
    return (bw_lanes)((bw_lane_mask)v & INT32_MAX);
}

BW_INLINE bw_lanes bw_lanes_min(bw_lanes a, bw_lanes b)
{
#ifdef BW_SSE2_LANES
    return _mm_min_ps(a, b);
#else
    return bw_lanes_pick(a < b, a, b);
#endif
}

BW_INLINE bw_lanes bw_lanes_max(bw_lanes a, bw_lanes b)
{
#ifdef BW_SSE2_LANES
    return _mm_max_ps(a, b);
#else
    return bw_lanes_pick(a > b, a, b);
#endif
}

/** Bit n is set when lane n of a comparison holds. */
BW_INLINE uint32_t bw_lane_bits(bw_lane_mask flags)
{
#ifdef BW_SSE2_LANES
    return (uint32_t)_mm_movemask_ps((bw_lanes)flags);
#else
    const bw_lane_mask bits = flags & (bw_lane_mask){ 1, 2, 4, 8 };
    return (uint32_t)(bits[0] | bits[1] | bits[2] | bits[3]);
#endif
}

BW_INLINE float bw_lanes_least(bw_lanes v)
{
    const bw_lanes pairs = bw_lanes_min(v, (bw_lanes){ v[2], v[3], v[0], v[1] });
    return bw_min(pairs[0], pairs[1]);
}

BW_INLINE float bw_lanes_most(bw_lanes v)
{
    const bw_lanes pairs = bw_lanes_max(v, (bw_lanes){ v[2], v[3], v[0], v[1] });
    return bw_max(pairs[0], pairs[1]);
}

BW_INLINE float bw_lanes_sum(bw_lanes v)
{
    return (v[0] + v[2]) + (v[1] + v[3]);
}

#endif
