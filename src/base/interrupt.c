#include "base/interrupt.h"

#include <signal.h>
#include <stddef.h>

static volatile sig_atomic_t interrupted;

static void note_interrupt(int number)
{
    interrupted = number;
}

void bw_catch_interrupts(bw_catch_policy policy)
{
    const int once = policy == BW_CATCH_EVERY ? 0 : (int)SA_RESETHAND;
    struct sigaction action = { .sa_handler = note_interrupt, .sa_flags = once | SA_RESTART };
    sigemptyset(&action.sa_mask);
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    struct sigaction hangup;
    if (policy == BW_CATCH_FIRST_OR_HANGUP && sigaction(SIGHUP, NULL, &hangup) == 0 &&
        hangup.sa_handler != SIG_IGN)
        sigaction(SIGHUP, &action, NULL);
}

bool bw_is_interrupted(void)
{
    return interrupted != 0;
}
