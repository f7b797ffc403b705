/* For commands that run until they are stopped: Ctrl-C, and a nap between polls. */
#ifndef BW_CLI_WAITING_H
#define BW_CLI_WAITING_H

#include <stdbool.h>
#include <stdint.h>

/** From now on Ctrl-C and SIGTERM only make bw_is_interrupted true. */
void bw_catch_interrupts(void);
/** Likewise, but a second one is as abrupt as ever. */
void bw_catch_first_interrupt(void);
bool bw_is_interrupted(void);

/** For less than a second; a signal cuts it short. */
void bw_nap(int64_t ms);

#endif
