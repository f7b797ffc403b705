#include "base/signals.h"

#include <stddef.h>

#include "base/scalar.h"

static const int endings[] = { SIGINT, SIGTERM, SIGHUP, SIGQUIT };

bw_signal_hold bw_signals_hold(void)
{
    sigset_t held;
    sigemptyset(&held);
    for (int i = 0; i < BW_COUNT(endings); i++)
        sigaddset(&held, endings[i]);
    bw_signal_hold hold;
    pthread_sigmask(SIG_BLOCK, &held, &hold.before);
    return hold;
}

/* A signal that is ignored, as under nohup, waits like any other while it is held. */
static bool is_ignored(int number)
{
    struct sigaction action;
    return sigaction(number, NULL, &action) == 0 && action.sa_handler == SIG_IGN;
}

bool bw_signals_pending(void)
{
    sigset_t waiting;
    sigpending(&waiting);
    for (int i = 0; i < BW_COUNT(endings); i++)
        if (sigismember(&waiting, endings[i]) == 1 && !is_ignored(endings[i]))
            return true;
    return false;
}

void bw_signals_release(const bw_signal_hold *hold)
{
    pthread_sigmask(SIG_SETMASK, &hold->before, NULL);
}
