/* The parts of `brainworks play`. It starts the engine as `server` does, but the client's. */
#ifndef BW_CLI_PLAY_PLAY_H
#define BW_CLI_PLAY_PLAY_H

#include <stdio.h>

#include "cli/server/server.h"

/** Gives the home folder copies of the player's settings, and a lasting place for screenshots. */
BW_MUST_CHECK bool bw_profile_bring(bw_launch *launch, bw_error *err);
/** Keeps what was changed in the client's menus for the next time, in a folder of ours. */
void bw_profile_keep(bw_launch *launch);

enum { BW_CONSOLE_LAST_LINES = 8, BW_CONSOLE_LINE = 1200 };

/** Reads along as the client prints. Starts zeroed but for `launch`. */
typedef struct bw_console {
    bw_launch *launch;
    FILE *file;
    char last_lines[BW_CONSOLE_LAST_LINES][BW_CONSOLE_LINE];
    int32_t line_count;
    bool has_errors;
} bw_console;

/** Passes on the new lines that are ours, or are errors. `context` is the bw_console. */
void bw_console_follow(void *context);
void bw_console_print_last_lines(const bw_console *console);
void bw_console_close(const bw_console *console);

/** A new list of the matches that the plug-in has saved in the home folder, in order. */
json_t *bw_play_read_matches(bw_launch *launch);
/** Prints them, and heeds --results and --report. There must be at least one. */
bw_exit bw_play_present(bw_launch *launch, json_t *matches);
#define BW_BOT_LIST_STEM "brainworks-cast"
/** Lists the characters for the client's menus, in the folder that holds the game's archives. */
BW_MUST_CHECK bool bw_bot_list_write(const bw_tables *tables, const char *game_folder,
                                     bw_error *err);

#endif
