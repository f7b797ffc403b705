/* What the benchmarks in C measure with. */
#ifndef BW_BENCH_TIMING_H
#define BW_BENCH_TIMING_H

#include <stdint.h>
#include <stdlib.h>

#include "base/clock.h"

/** This thread's alone: neither a busy machine nor a survey in the background counts. */
static inline int64_t cpu_ns(void)
{
    return bw_clock_ns(CLOCK_THREAD_CPUTIME_ID);
}

static inline int compare_times(const void *left, const void *right)
{
    const int64_t a = *(const int64_t *)left;
    const int64_t b = *(const int64_t *)right;
    return (a > b) - (a < b);
}

/** Sorts them. */
static inline double median_ns(int64_t *times, size_t count)
{
    qsort(times, count, sizeof *times, compare_times);
    const int64_t middle = times[count / 2];
    return (double)middle;
}

#endif
