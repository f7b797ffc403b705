/* Real time, for pacing and measuring. A match keeps its own, and must never read these. */
#ifndef BW_BASE_CLOCK_H
#define BW_BASE_CLOCK_H

#include <stdint.h>
#include <time.h>

static inline int64_t bw_clock_ns(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return (int64_t)now.tv_sec * 1000000000 + now.tv_nsec;
}

/** Steady, whatever is done to the date. */
static inline int64_t bw_wall_ns(void)
{
    return bw_clock_ns(CLOCK_MONOTONIC);
}

static inline int64_t bw_wall_ms(void)
{
    return bw_wall_ns() / 1000000;
}

static inline double bw_wall_seconds(void)
{
    return (double)bw_wall_ns() / 1e9;
}

/** For less than a second; a signal cuts it short. */
static inline void bw_sleep_ms(int64_t ms)
{
    nanosleep(&(struct timespec){ .tv_nsec = (long)ms * 1000000 }, NULL);
}

#endif
