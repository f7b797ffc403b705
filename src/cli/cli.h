/* What a subcommand declares, and what it is given. Each is one bw_subcommand, listed in main.c. */
#ifndef BW_CLI_CLI_H
#define BW_CLI_CLI_H

#include "base/json.h"
#include "tables/load/load.h"
#include "tables/schema/kind.h"
#include "world/map/library.h"

typedef enum bw_exit { BW_EXIT_DONE, BW_EXIT_FAILED, BW_EXIT_USAGE } bw_exit;

/** The width that sentences are wrapped to. */
enum { BW_WRAP_WIDTH = 96 };

typedef struct bw_cli_flag {
    const char *name;     /**< With its dashes. */
    const char *value;    /**< What help calls its value; NULL for a switch. */
    const char *fallback; /**< As a user would write it; may be NULL. */
    bool repeats;         /**< Every use counts. Otherwise a second value is refused. */
    const char *help;
} bw_cli_flag;

typedef struct bw_cli bw_cli;

typedef struct bw_subcommand {
    const char *name;
    const char *operand; /**< `NAME` if required, `[NAME]` if optional, NULL if it takes none. */
    bool takes_two;      /**< `operand` describes two words, both required. */
    bool takes_many;     /**< `operand` may be given any number of times. */
    const char *summary; /**< One short sentence. */
    const char *example; /**< What follows `brainworks `. */
    const bw_cli_flag *flags;
    int32_t flag_count;
    /** The common flags that could have no effect on it, and are refused. Ends with NULL; may be
     * NULL. */
    const char *const *refuses;
    bw_exit (*run)(const bw_cli *cli);
} bw_subcommand;

typedef struct bw_cli_option {
    const bw_cli_flag *flag;
    const char *value;
} bw_cli_option;

/** A parsed command line. */
struct bw_cli {
    const bw_subcommand *command;
    const char *operand; /**< NULL when none was given. */
    const char *second_operand;
    const char **operands; /**< All of them, in order. */
    int32_t operand_count;
    bool json;
    const char *program;      /**< This one's full path; may be NULL. */
    const char *cache_folder; /**< Of navigation graphs; may be NULL. */
    bw_tables_def tables;     /**< The data folder, each --pack and each --set. */
    bw_pack_info pack;        /**< What those packs play unless a flag says otherwise. */
    const char *const *game_dirs;
    int32_t game_dir_count;
    const bw_cli_option *options;
    int32_t option_count;
    const struct bw_subcommands *commands; /**< All that the program has. */
    struct bw_shards *shards; /**< Under merge: the matches, which are then not played. */
    bw_pool pool;
};

/** Whether the command has such a flag. The functions below take only those that it has. */
bool bw_command_takes(const bw_subcommand *command, const char *flag);
/** Whether the user gave the flag. */
bool bw_cli_has(const bw_cli *cli, const char *flag);
/** The flag's value, or else its fallback. */
const char *bw_cli_value(const bw_cli *cli, const char *flag);
/** The value of each use, in order. The list is in `pool`. */
const char *const *bw_cli_values(const bw_cli *cli, const char *flag, bw_pool *pool,
                                 int32_t *count);
/** A new list of the command, its operands and its flags, but for those in `left_out`, which ends
 * with NULL. */
json_t *bw_cli_words(const bw_cli *cli, const char *const *left_out);
/* These two print why a value will not do and return false: then return BW_EXIT_USAGE. */
BW_MUST_CHECK bool bw_cli_number(const bw_cli *cli, const char *flag, double min, double max,
                                 double *out);
BW_MUST_CHECK bool bw_cli_whole(const bw_cli *cli, const char *flag, uint64_t min, uint64_t max,
                                uint64_t *out);
/** Reads the operand as one of the first `count` tables, or prints why it is none. */
BW_MUST_CHECK bool bw_cli_table(const bw_cli *cli, int32_t count, bw_table_id *out);

/** The full path of `name`, taken from the program's folder; NULL if nothing is there. */
const char *bw_cli_beside(const bw_cli *cli, const char *name, bw_pool *pool);
/** Where to look for maps, the packs of --pack included. */
bw_library bw_cli_library(const bw_cli *cli);
/** Prints any problems; returns NULL if there were errors. `map` may be NULL. */
bw_tables *bw_cli_load_tables(const bw_cli *cli, const char *map, const char *mode);
/** The name of the map that --map gives, or NULL without that flag. Prints why if it fails. */
BW_MUST_CHECK bool bw_cli_map_name(const bw_cli *cli, bw_pool *pool, const char **out);
/** Warns of overrides for maps that are not there. */
void bw_cli_warn_of_unknown_maps(const bw_cli *cli, const bw_tables *tables,
                                 bw_diagnostics *diagnostics);
/** Opens the packs' own maps. Reports those that are broken, or hidden by another of that name. */
void bw_cli_check_map_files(const bw_cli *cli, bw_diagnostics *diagnostics);

/* Messages go to standard error, made safe for a terminal. */
/** Prints `brainworks: MESSAGE` and returns BW_EXIT_FAILED. */
bw_exit bw_cli_fail(const char *format, ...) BW_PRINTF(1, 2);
/** Prints the message and where help is, and returns BW_EXIT_USAGE. */
bw_exit bw_cli_usage(const bw_cli *cli, const char *format, ...) BW_PRINTF(2, 3);
/** Prints a line of progress. */
void bw_cli_note(const char *format, ...) BW_PRINTF(1, 2);
void bw_cli_print_diagnostics(const bw_diagnostics *diagnostics);

/* Results go to standard output. main turns a failure to write them into an error. */
/** Like printf, made safe for a terminal. */
void bw_cli_print(const char *format, ...) BW_PRINTF(1, 2);
/** Ends the present line with the text, which takes further ones, after `indent` spaces, if it is
 * longer than `width`. */
void bw_cli_print_wrapped(const char *text, int indent, size_t width);
/** Sends on what has been printed. False once any of it has been lost, and then work may stop. */
bool bw_cli_flush(void);
/** `status`, unless a result was lost. */
bw_exit bw_cli_finish_output(bw_exit status);
/** Prints the value and releases it. */
void bw_cli_print_json(json_t *value);

#endif
