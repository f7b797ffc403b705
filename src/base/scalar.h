/* Small numeric helpers. Clocks and durations are whole milliseconds; sums are done in seconds. */
#ifndef BW_BASE_SCALAR_H
#define BW_BASE_SCALAR_H

#include <math.h>
#include <stdint.h>

#define BW_COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

/** An index that refers to nothing. */
enum { BW_NONE = -1 };

static inline float bw_min(float a, float b)
{
    return a < b ? a : b;
}

static inline float bw_max(float a, float b)
{
    return a > b ? a : b;
}

static inline float bw_clamp(float value, float low, float high)
{
    return bw_min(bw_max(value, low), high);
}

static inline int32_t bw_imin(int32_t a, int32_t b)
{
    return a < b ? a : b;
}

static inline int32_t bw_imax(int32_t a, int32_t b)
{
    return a > b ? a : b;
}

static inline float bw_mix(float a, float b, float share)
{
    return a + (b - a) * share;
}

static inline float bw_squared(float value)
{
    return value * value;
}

/** To the nearest whole number, halves away from zero. */
static inline int32_t bw_round(float value)
{
    return (int32_t)(value + copysignf(0.5F, value));
}

static inline float bw_seconds(int32_t ms)
{
    return (float)ms / 1000;
}

static inline int32_t bw_ms(float seconds)
{
    return bw_round(seconds * 1000);
}

#endif
