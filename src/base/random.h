/* Seeded random numbers (SplitMix64). Equal seeds give equal draws on every platform.
 * C leaves the order of a call's arguments open: never draw twice in one expression. */
#ifndef BW_BASE_RANDOM_H
#define BW_BASE_RANDOM_H

#include <stdbool.h>
#include <stdint.h>

typedef struct bw_random {
    uint64_t state;
} bw_random;

static inline uint64_t bw_random_bits(bw_random *random)
{
    uint64_t bits = random->state += 0x9E3779B97F4A7C15U;
    bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
    return bits ^ (bits >> 31U);
}

/** Streams of one seed are unrelated, so one player's draws never shift another's. */
static inline bw_random bw_random_seeded(uint64_t seed, uint64_t stream)
{
    bw_random mixer = { seed };
    mixer.state = bw_random_bits(&mixer) + stream;
    return (bw_random){ bw_random_bits(&mixer) };
}

/** At least 0 and below 1. */
static inline float bw_random_share(bw_random *random)
{
    return (float)(bw_random_bits(random) >> 40U) / 16777216.F;
}

static inline float bw_random_between(bw_random *random, float low, float high)
{
    return low + (high - low) * bw_random_share(random);
}

/** From 0 to `count` - 1. */
static inline int32_t bw_random_below(bw_random *random, int32_t count)
{
    return (int32_t)(((bw_random_bits(random) >> 32U) * (uint64_t)count) >> 32U);
}

static inline bool bw_random_chance(bw_random *random, float chance)
{
    return bw_random_share(random) < chance;
}

#endif
