/* ai_debug in `brainworks match`: the --debug flags, and with --realtime standard input. */
#ifndef BW_CLI_MATCH_DEBUG_H
#define BW_CLI_MATCH_DEBUG_H

#include "cli/cli.h"

enum { BW_LONGEST_DEBUG_LINE = 500, BW_MOST_APPOINTMENTS = 1000 };

struct bw_sitting;

/** Commands that wait for their time, soonest first. Starts zeroed. */
typedef struct bw_agenda {
    struct bw_appointment {
        int32_t due_ms;
        char *command;
    } items[BW_MOST_APPOINTMENTS];
    int32_t count;
} bw_agenda;

/** Checks every --debug before anything is played, and puts it on the sitting's agenda. */
bw_exit bw_agenda_read_flags(struct bw_sitting *sitting);
/** Takes a line that was typed during the match. */
void bw_agenda_take_line(struct bw_sitting *sitting, const char *line);
/** Runs what is due. Call before each tick. */
void bw_agenda_serve(struct bw_sitting *sitting);
/** Runs all that is left, once the match is over. */
void bw_agenda_finish(struct bw_sitting *sitting);
void bw_agenda_free(bw_agenda *agenda);

#endif
