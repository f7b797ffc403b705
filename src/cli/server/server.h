/* The parts of `brainworks server`. */
#ifndef BW_CLI_SERVER_SERVER_H
#define BW_CLI_SERVER_SERVER_H

#include "cli/cli.h"
#include "cli/server/script.h"
#include "match/roster.h"
#include "world/map/level.h"

/** The engine's limit, and where in the home folder the game's files go. */
enum { BW_SERVER_SEATS = 64 };
/** Of a map's name, a host's or a password. */
enum { BW_SERVER_LONGEST_WORD = 63 };
#define BW_SERVER_GAME "baseoa"
#define BW_SERVER_PIPE "brainworks.pipe"

typedef struct bw_launch_map {
    const char *name;
    const char *file; /**< Absolute; NULL for an installed map. */
} bw_launch_map;

typedef enum bw_whose_rules { BW_RULES_TABLES, BW_RULES_GAME, BW_RULES_UNDECIDED } bw_whose_rules;
/** As --rules and bw_rules spell them; ends with NULL. */
extern const char *const bw_rules_words[];

/** One run of the command. Its strings belong to `pool` or to the command line. */
typedef struct bw_launch {
    const bw_cli *cli;
    bw_pool pool;
    const bw_mode *mode;
    bw_roster roster;
    int32_t fill, port;
    bool edits_rules; /**< The packs or --set change more than the bots. */
    bw_whose_rules rules;
    const char *why_rules; /**< Whole sentences: whose they are, and why. Safe to echo. */
    const char *address, *master, *password; /**< The last two may be NULL. */
    BW_LIST(bw_launch_map) maps;             /**< The rotation: at least one. */
    bool script_loads_map;                   /**< Then `maps` holds only that one. */
    bw_script script;                        /**< Empty without --exec. */
    /* Absolute paths, because the engine runs in its home folder. */
    const char *engine, *install, *module, *plugin;
    BW_LIST(const char *) packs;
    const char *home; /**< NULL until it has been made. */
} bw_launch;

/* Each of these four prints why if it fails. */
/** Reads --mode, --exec, --bots and --fill. */
bw_exit bw_launch_read_flags(bw_launch *launch);
/** Takes the rules from --rules or the script, if either says. */
bw_exit bw_launch_read_rules(bw_launch *launch);
/** Finds the engine, the maps and the packs, and checks the tables and the presets. */
bw_exit bw_launch_check(bw_launch *launch);
/** Settles whose rules hold, and finds the game's module if they are its. */
bw_exit bw_launch_choose_rules(bw_launch *launch);
/** Removes the home folder too. */
void bw_launch_free(bw_launch *launch);

/** Whether these tables, which are for that map, have other rules than the shipped ones. */
bool bw_launch_edits_rules(const bw_launch *launch, const bw_tables *tables, const char *map);

/** Fills in the engine, the game's folder and the plug-in. */
BW_MUST_CHECK bool bw_launch_find(bw_launch *launch, bw_error *err);
BW_MUST_CHECK bool bw_launch_find_module(bw_launch *launch, bw_error *err);
/** Unlike realpath, leaves links as they are. */
const char *bw_launch_absolute(bw_launch *launch, const char *path);

/** Finds and checks the maps of --map, or else the script's, or else the usual one. */
BW_MUST_CHECK bool bw_launch_choose_maps(bw_launch *launch, bw_error *err);

/** Whether the text is short, and has nothing but ASCII letters, digits and `marks`. */
bool bw_is_made_of(const char *text, const char *marks);
/** Whether the console takes the text, in double quotes, as one word and nothing more. */
bool bw_is_quotable(const char *text);
/** Makes the home folder and all that the engine needs in it. */
BW_MUST_CHECK bool bw_launch_furnish(bw_launch *launch, bw_error *err);
/** Removes the home folder, if there is one, and nothing that it links to. */
void bw_launch_clear(const bw_launch *launch);

/** Keeps signals to stop waiting for bw_launch_run, so that the home folder is always removed. */
void bw_launch_hold_signals(void);
/** Runs the engine until it ends. */
BW_MUST_CHECK bool bw_launch_run(bw_launch *launch, bw_error *err);

/** Where a player on this machine reaches the server, as ADDRESS:PORT. */
const char *bw_launch_door(bw_launch *launch);
/** The command with which a player on this machine joins. */
const char *bw_launch_invitation(bw_launch *launch);

#endif
