#include "cli/waiting.h"

#include <signal.h>
#include <time.h>

enum { MS_NANOSECONDS = 1000000 };

static volatile sig_atomic_t interrupted;

static void note_interrupt(int number)
{
    interrupted = number;
}

static void catch_with(int flags)
{
    struct sigaction action = { .sa_handler = note_interrupt, .sa_flags = flags | SA_RESTART };
    sigemptyset(&action.sa_mask);
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
}

void bw_catch_interrupts(void)
{
    catch_with(0);
}

void bw_catch_first_interrupt(void)
{
    catch_with((int)SA_RESETHAND);
}

bool bw_is_interrupted(void)
{
    return interrupted != 0;
}

void bw_nap(int64_t ms)
{
    nanosleep(&(struct timespec){ .tv_nsec = (long)ms * MS_NANOSECONDS }, NULL);
}
