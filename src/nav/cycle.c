#include "nav/cycle.h"

#include <stdlib.h>

#include "base/memory.h"
#include "nav/gates.h"

/* Longer than any match, and short enough to add up. */
static const float longest_seconds = 100000;

static int32_t at_most_a_day(float seconds)
{
    return bw_ms(bw_min(seconds, longest_seconds));
}

static const bw_stop *stop_after(const bw_mover *mover, int32_t leg)
{
    return &mover->stops[(leg + 1) % mover->stop_count];
}

static int32_t leg_ms(const bw_mover *mover, int32_t leg)
{
    const bw_stop *from = &mover->stops[leg];
    const float length = bw_distance(from->origin, stop_after(mover, leg)->origin);
    return bw_imax(at_most_a_day(length / bw_max(from->speed, 1)), 1);
}

/* The time for every leg and every wait, or 0 if it stays at some stop for good. */
static int32_t round_trip_ms(const bw_mover *mover)
{
    float seconds = 0;
    for (int32_t leg = 0; leg < mover->stop_count; leg++) {
        const bool rests = bw_needs_activation(mover) && leg == 1;
        const int32_t wait_ms = rests ? 0 : stop_after(mover, leg)->wait_ms;
        if (wait_ms < 0)
            return 0;
        seconds += bw_seconds(leg_ms(mover, leg)) + bw_seconds(wait_ms);
    }
    return at_most_a_day(seconds);
}

/* The soonest that a running timer activates the team again, or 0 if none does. */
static int32_t timer_ms(const bw_level *level, int32_t leader)
{
    for (int32_t i = 0; i < level->relay_count; i++) {
        const bw_relay *timer = &level->relays[i];
        if (timer->kind == BW_RELAY_TIMER && timer->starts_on &&
            bw_targets_move(level, timer->targets, leader))
            return bw_imax(timer->wait_ms - timer->random_ms, BW_TICK_MS);
    }
    return 0;
}

static int32_t period_of(const bw_level *level, const bw_mover *mover)
{
    switch (mover->kind) {
    case BW_MOVER_BOBBING:
    case BW_MOVER_PENDULUM:
        return mover->period_ms;
    case BW_MOVER_ROTATOR:
        return bw_length(mover->turn) > 0 ? at_most_a_day(360 / bw_length(mover->turn)) : 0;
    case BW_MOVER_TRAIN:
        return mover->stop_count > 1 ? round_trip_ms(mover) : 0;
    case BW_MOVER_DOOR:
    case BW_MOVER_LIFT: {
        const int32_t trip_ms = round_trip_ms(mover);
        const int32_t every_ms = timer_ms(level, mover->leader);
        return trip_ms > 0 && every_ms > 0 ? bw_imax(trip_ms, every_ms) : 0;
    }
    default:
        return 0;
    }
}

bw_solid bw_cycle_solid(const bw_level *level, const bw_cycle *cycles, int32_t mover,
                        int32_t phase_ms)
{
    const bw_mover *which = &level->movers[mover];
    const int32_t period_ms = cycles[mover].period_ms;
    int32_t left_ms = (phase_ms % period_ms + period_ms) % period_ms;
    if (which->kind == BW_MOVER_BOBBING || bw_mover_turns(which))
        return bw_mover_at_time(level, mover, left_ms);
    for (int32_t leg = 0; leg < which->stop_count; leg++) {
        const bw_stop *end = stop_after(which, leg);
        const int32_t travel_ms = leg_ms(which, leg);
        const int32_t wait_ms = bw_imax(end->wait_ms, 0);
        if (left_ms - travel_ms < wait_ms) {
            const float share = bw_min((float)left_ms / (float)travel_ms, 1);
            return bw_solid_of_model(level->map, which->model,
                                     bw_between(which->stops[leg].origin, end->origin, share),
                                     which->angles);
        }
        left_ms -= travel_ms + wait_ms;
    }
    return bw_mover_at_stop(level, mover, 0);
}

bw_cycle *bw_cycles_of(const bw_level *level)
{
    bw_cycle *cycles = BW_NEW(bw_cycle, level->mover_count + 1);
    bool any = false;
    for (int32_t i = 0; i < level->mover_count; i++) {
        bw_cycle *cycle = &cycles[i];
        cycle->period_ms = period_of(level, &level->movers[i]);
        if (cycle->period_ms == 0)
            continue;
        any = true;
        cycle->swept = bw_mover_at_stop(level, i, 0).bounds;
        for (int32_t stop = 1; stop < level->movers[i].stop_count; stop++)
            cycle->swept = bw_box_union(cycle->swept, bw_mover_at_stop(level, i, stop).bounds);
        for (int32_t sample = 0; sample < BW_CYCLE_SAMPLES; sample++)
            cycle->swept =
                bw_box_union(cycle->swept, bw_cycle_sample(level, cycles, i, sample).bounds);
    }
    if (!any)
        free(cycles);
    return any ? cycles : NULL;
}
