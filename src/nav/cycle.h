/* Movers that go round and round by themselves: bobbing platforms, pendulums, rotators, trains, and
 * doors and lifts that a timer works. */
#ifndef BW_NAV_CYCLE_H
#define BW_NAV_CYCLE_H

#include "world/map/level.h"

/** At how many moments of its round a mover is looked at, to find where it passes. */
enum { BW_CYCLE_SAMPLES = 48 };

typedef struct bw_cycle {
    int32_t period_ms; /**< 0 for a mover that has no cycle. */
    bw_box swept;      /**< All that it passes through. */
} bw_cycle;

/** One for each of the level's movers, or NULL if none has a cycle. The caller frees them. */
bw_cycle *bw_cycles_of(const bw_level *level);
/** The mover, that long after the start of a round. */
bw_solid bw_cycle_solid(const bw_level *level, const bw_cycle *cycles, int32_t mover,
                        int32_t phase_ms);

static inline bw_solid bw_cycle_sample(const bw_level *level, const bw_cycle *cycles, int32_t mover,
                                       int32_t sample)
{
    return bw_cycle_solid(level, cycles, mover,
                          (int32_t)((int64_t)cycles[mover].period_ms * sample / BW_CYCLE_SAMPLES));
}

static inline bool bw_has_cycle(const bw_cycle *cycles, int32_t mover)
{
    return cycles && mover != BW_NONE && cycles[mover].period_ms > 0;
}

static inline bool bw_mover_turns(const bw_mover *mover)
{
    return mover->kind == BW_MOVER_ROTATOR || mover->kind == BW_MOVER_PENDULUM;
}

#endif
