/* Even under `timedemo` the engine spins until its clock has moved a millisecond, which is most of
 * each frame. Preloaded, this gives it a clock that moves that far whenever it is read. The plug-in
 * and the observer use other clocks. */
#include <stdatomic.h>
#include <sys/time.h>
#include <time.h>

__attribute__((visibility("default"))) int gettimeofday(struct timeval *restrict tv,
                                                        void *restrict tz)
{
    static atomic_llong ahead_us;
    (void)tz;
    struct timespec now;
    const int status = clock_gettime(CLOCK_REALTIME, &now);
    const long long microseconds = now.tv_nsec / 1000 + atomic_fetch_add(&ahead_us, 1000);
    *tv = (struct timeval){ .tv_sec = now.tv_sec + (time_t)(microseconds / 1000000),
                            .tv_usec = (suseconds_t)(microseconds % 1000000) };
    return status;
}
