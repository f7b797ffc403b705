/* ai_debug in `brainworks match`: the --debug flags, and with --realtime standard input. */
#ifndef BW_CLI_MATCH_DEBUG_H
#define BW_CLI_MATCH_DEBUG_H

#include "cli/cli.h"

enum { BW_LONGEST_DEBUG_LINE = 500, BW_MAX_SCHEDULED = 1000 };

struct bw_match_run;

/** Commands that wait for their time, soonest first. Starts zeroed. */
typedef struct bw_schedule {
    struct bw_scheduled_command {
        int32_t due_ms;
        char *command;
    } items[BW_MAX_SCHEDULED];
    int32_t count;
} bw_schedule;

/** Checks every --debug before anything is played, and puts it on the match's schedule. */
bw_exit bw_schedule_read_flags(struct bw_match_run *match_run);
/** Takes a line that was typed during the match. */
void bw_schedule_take_line(struct bw_match_run *match_run, const char *line);
/** Runs what is due. Call before each tick. */
void bw_schedule_serve(struct bw_match_run *match_run);
/** Runs all that is left, once the match is over. */
void bw_schedule_finish(struct bw_match_run *match_run);
void bw_schedule_free(bw_schedule *schedule);

#endif
