/* Putting off Ctrl-C and its like over work that must not be left half done. */
#ifndef BW_BASE_SIGNALS_H
#define BW_BASE_SIGNALS_H

#include <signal.h>
#include <stdbool.h>

typedef struct bw_signal_hold {
    sigset_t before;
} bw_signal_hold;

/** Holds back, from this thread, the signals that ask a program to end. Holds may nest. */
bw_signal_hold bw_signals_hold(void);
/** Whether such a signal is waiting. */
bool bw_signals_pending(void);
/** A signal that was waiting now has its usual effect, which may end the program. */
void bw_signals_release(const bw_signal_hold *hold);

#endif
