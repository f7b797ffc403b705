/* Real time, which under `timedemo` is far slower than the game's. */
#ifndef BW_PLUGIN_CLOCK_H
#define BW_PLUGIN_CLOCK_H

#include <stdint.h>
#include <time.h>

static inline int64_t bw_real_ns(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000000000 + now.tv_nsec;
}

static inline int64_t bw_real_ms(void)
{
    return bw_real_ns() / 1000000;
}

#endif
