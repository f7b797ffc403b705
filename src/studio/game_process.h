/* Play it: `brainworks play` in the background, on what the studio has chosen. The page is shown
 * that match in place of the studio's own. No text of a request reaches the command line. */
#ifndef BW_STUDIO_GAME_PROCESS_H
#define BW_STUDIO_GAME_PROCESS_H

#include "studio/match/live.h"

typedef struct bw_game_process bw_game_process;

/** Everything is borrowed. */
typedef struct bw_game_process_def {
    const char *program;          /**< `brainworks`. */
    const char *engine, *install; /**< Each may be NULL. */
    const bw_library *library;
    const bw_pack *pack;
    bw_live *live;
} bw_game_process_def;

bw_game_process *bw_game_process_create(const bw_game_process_def *def);
/** Accepts NULL. Quits a game that is running, and waits for it. */
void bw_game_process_destroy(bw_game_process *game);

bw_reply bw_game_process_start(bw_game_process *game);
bw_reply bw_game_process_quit(bw_game_process *game);
/** Publishes what the game has sent. It never waits. */
void bw_game_process_poll(bw_game_process *game);
bool bw_game_process_is_running(const bw_game_process *game);

#endif
