#include "brain/momentum.h"

#include "base/trig.h"

/* Keeps exponential growth below `locked`, which is more than any merit can make up. */
enum { MOST_CHANGES = 20 };

static const float locked = 1e9F;

static float growth_after(bw_growth growth, int32_t changes)
{
    switch (growth) {
    case BW_GROWTH_LINEAR:
        return 1 + (float)changes;
    case BW_GROWTH_LOGARITHMIC:
        return 1 + bw_log(1 + (float)changes);
    case BW_GROWTH_EXPONENTIAL:
        return (float)(1U << (uint32_t)changes);
    default:
        return 1;
    }
}

float bw_momentum_factor(const bw_momentum *momentum, bw_momentum_rule rule, int32_t option,
                         int32_t time_ms)
{
    if (!momentum->holds || option != momentum->choice)
        return 1;
    if (time_ms - momentum->since_ms < rule.lock_ms)
        return locked;
    return 1 + rule.bonus * growth_after(rule.growth, momentum->changes);
}

void bw_momentum_choose(bw_momentum *momentum, int32_t option, int32_t time_ms)
{
    if (momentum->holds && option == momentum->choice)
        return;
    *momentum = (bw_momentum){ true, option, time_ms,
                               bw_imin(momentum->changes + momentum->holds, MOST_CHANGES) };
}
