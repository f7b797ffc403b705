/* Preloaded, this gives the engine a clock that never makes it wait. Even under `timedemo` it spins
 * until a millisecond has passed, so the clock moves that far whenever it is read; and a sleep
 * moves the clock instead. The plug-in and the observer use other clocks. */
#include <stdatomic.h>
#include <sys/select.h>
#include <sys/time.h>
#include <time.h>

#define EXPORT __attribute__((visibility("default")))

static atomic_llong ahead_us;

EXPORT int gettimeofday(struct timeval *restrict tv, void *restrict tz)
{
    (void)tz;
    struct timespec now;
    const int status = clock_gettime(CLOCK_REALTIME, &now);
    const long long microseconds = now.tv_nsec / 1000 + atomic_fetch_add(&ahead_us, 1000);
    *tv = (struct timeval){ .tv_sec = now.tv_sec + (time_t)(microseconds / 1000000),
                            .tv_usec = (suseconds_t)(microseconds % 1000000) };
    return status;
}

EXPORT int select(int nfds, fd_set *restrict readfds, fd_set *restrict writefds,
                  fd_set *restrict exceptfds, struct timeval *restrict timeout)
{
    if (timeout)
        atomic_fetch_add(&ahead_us, timeout->tv_sec * 1000000LL + timeout->tv_usec);
    return pselect(nfds, readfds, writefds, exceptfds, timeout ? &(struct timespec){ 0 } : NULL,
                   NULL);
}
