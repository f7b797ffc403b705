/* Ctrl-C, for a program that runs until it is stopped. The plug-in leaves signals to its host. */
#ifndef BW_BASE_INTERRUPT_H
#define BW_BASE_INTERRUPT_H

#include <stdbool.h>

typedef enum bw_catch_policy {
    BW_CATCH_EVERY,
    BW_CATCH_FIRST,          /**< A second signal ends the program at once. */
    BW_CATCH_FIRST_OR_HANGUP /**< Likewise, and a closed terminal counts too, except under nohup. */
} bw_catch_policy;

/** From now on Ctrl-C and SIGTERM only make bw_is_interrupted true. */
void bw_catch_interrupts(bw_catch_policy policy);
bool bw_is_interrupted(void);

#endif
