/* The parts of `brainworks server`. `play` starts the engine with them too. */
#ifndef BW_CLI_SERVER_SERVER_H
#define BW_CLI_SERVER_SERVER_H

#include "cli/cli.h"
#include "cli/server/script.h"
#include "match/roster.h"
#include "world/compile/compile.h"
#include "world/map/level.h"

/** The engine's limit, and where in the home folder the game's files go. */
enum { BW_SERVER_SEATS = 64 };
/** Of a map's name, a host's or a password. */
enum { BW_SERVER_LONGEST_WORD = 63 };
#define BW_SERVER_GAME "baseoa"
#define BW_SERVER_PIPE "brainworks.pipe"
/** What a client prints, and the results of its matches. */
#define BW_CLIENT_CONSOLE "console.txt"
#define BW_CLIENT_RESULTS "results.jsonl"

/* clang-format off */
#define BW_LAUNCH_MAP_FLAG \
    { "--map", "NAME|FILE", NULL, true, \
      "A built-in or installed map, or a map file; oa_dm1, or for ctf oa_ctf4ish. Several take " \
      "turns." }
#define BW_LAUNCH_FILL_FLAG \
    { "--fill", "N", "0", false, "Add and remove bots to keep this many players." }
#define BW_LAUNCH_RESULTS_FLAG \
    { "--results", "FILE.jsonl", NULL, false, "Add the figures of each match to this file." }
/* clang-format on */

typedef struct bw_launch_map {
    const char *name;
    const char *file; /**< Absolute; NULL for an installed or built-in map. */
    bw_map *yaml;     /**< Owned. NULL unless it is written in YAML, and so has to be compiled. */
    bw_compiled_map compiled;
} bw_launch_map;

typedef enum bw_whose_rules { BW_RULES_TABLES, BW_RULES_GAME, BW_RULES_UNDECIDED } bw_whose_rules;
/** As --rules and bw_rules spell them; ends with NULL. */
extern const char *const bw_rules_words[];

/** One run of the command. Its strings belong to `pool` or to the command line. */
typedef struct bw_launch {
    const bw_cli *cli;
    bw_pool pool;
    bool is_client; /**< The server runs inside the player's client, with no network. */
    const bw_mode *mode;
    int32_t capture_limit; /**< That of the tables. */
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
    const char *engine, *install, *plugin;
    const char *module, *results; /**< Each may be NULL. */
    BW_LIST(const char *) packs;
    const char *home; /**< NULL until it has been made. */
} bw_launch;

/* Each of these four prints why if it fails. */
/** Reads --mode, --exec, --bots, --fill and --results. */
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
BW_MUST_CHECK bool bw_launch_find_packs(bw_launch *launch, bw_error *err);
/** Unlike realpath, leaves links as they are. */
const char *bw_launch_absolute(bw_launch *launch, const char *path);

/** Finds and checks the maps of --map, or else the script's, or else the usual one. */
BW_MUST_CHECK bool bw_launch_choose_maps(bw_launch *launch, bw_error *err);

/** Compiles a YAML map, or takes it from the cache, and gives it the name that the engine will use.
 */
BW_MUST_CHECK bool bw_launch_compile(bw_launch *launch, bw_launch_map *map, const bw_tables *tables,
                                     bw_error *err);
/** The name of the first map in YAML, which players will have to download; or NULL. */
const char *bw_launch_yaml_map(const bw_launch *launch);

/** Whether the text is short, and has nothing but ASCII letters, digits and `marks`. */
bool bw_is_made_of(const char *text, const char *marks);
/** Whether the console takes the text, in double quotes, as one word and nothing more. */
bool bw_is_quotable(const char *text);
/** Makes the home folder and all that the engine needs in it. */
BW_MUST_CHECK bool bw_launch_furnish(bw_launch *launch, bw_error *err);
/** The path of a file in the home folder's game folder. */
const char *bw_launch_file(bw_launch *launch, const char *name);
/** Where the game keeps this user's own settings and downloads; NULL if there is no home. */
const char *bw_launch_players_folder(bw_launch *launch);
/** Removes the home folder, if there is one, and nothing that it links to. */
void bw_launch_clear(const bw_launch *launch);

/** Keeps signals to stop waiting for bw_launch_run, so that the home folder is always removed. */
void bw_launch_hold_signals(void);
/** Called several times a second while the engine runs. `look` may be NULL. */
typedef struct bw_vigil {
    void (*look)(void *context);
    void *context;
} bw_vigil;

/** Runs the engine until it ends. */
BW_MUST_CHECK bool bw_launch_run(bw_launch *launch, bw_vigil vigil, bw_error *err);

/** Where a player on this machine reaches the server, as ADDRESS:PORT. */
const char *bw_launch_door(bw_launch *launch);
/** The command with which a player on this machine joins. */
const char *bw_launch_invitation(bw_launch *launch);

#endif
