/* The user's file of console commands, and the files that it runs in turn. The engine runs them;
 * they are read here to hand it text that it understands, and to learn what they will do. */
#ifndef BW_CLI_SERVER_SCRIPT_H
#define BW_CLI_SERVER_SCRIPT_H

#include "base/memory.h"

#define BW_SERVER_SCRIPT "brainworks.cfg"
#define BW_USERS_SCRIPT "yours.cfg"

typedef struct bw_script_file {
    const char *name; /**< As the engine will look for it. */
    const char *path;
    const char *text; /**< NULL if the engine can read the file as it is. */
} bw_script_file;

/** A cvar that is set, or a map that is loaded, with the file that does it. */
typedef struct bw_script_setting {
    const char *name, *value, *path;
} bw_script_setting;

/** Starts zeroed. Its strings belong to the pool given for reading it. */
typedef struct bw_script {
    BW_LIST(bw_script_file) files;
    BW_LIST(bw_script_setting) settings;
    bw_script_setting map; /**< The last that it loads; `value` is NULL if it loads none. */
    /** Commands that only a running game hears, and that come before any map. */
    BW_LIST(const char *) early_commands;
    bool adds_our_bots;
} bw_script;

/** Paths are absolute. `game_folder` is where the engine finds files that are not beside it. */
BW_MUST_CHECK bool bw_script_read(const char *path, const char *game_folder, bw_pool *pool,
                                  bw_script *out, bw_error *err);
/** What the cvar is left at, or NULL. */
const bw_script_setting *bw_script_sets(const bw_script *script, const char *name);
void bw_script_free(bw_script *script);

#endif
