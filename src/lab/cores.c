/* On its own, because it needs more of the system than POSIX promises. */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
#include <sched.h>
#include <unistd.h>

#include "lab/runner.h"

int32_t bw_core_count(void)
{
    int32_t count = (int32_t)sysconf(_SC_NPROCESSORS_ONLN);
#ifdef CPU_COUNT
    /* Slurm and taskset grant a job only some of the machine's cores. */
    cpu_set_t granted;
    if (sched_getaffinity(0, sizeof granted, &granted) == 0)
        count = CPU_COUNT(&granted);
#endif
    return bw_imax(1, bw_imin(count, BW_MAX_JOBS));
}
