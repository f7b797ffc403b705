/* From argv to a bw_cli, and the help that describes it. */
#ifndef BW_CLI_ARGUMENTS_H
#define BW_CLI_ARGUMENTS_H

#include "cli/cli.h"

typedef struct bw_subcommands {
    const bw_subcommand *const *items;
    int32_t count;
} bw_subcommands;

/** The flags that every command takes. */
extern const bw_cli_flag bw_common_flags[];
extern const int32_t bw_common_flag_count;
/** The common flags, then the command's own; NULL past the last. `command` may be NULL. */
const bw_cli_flag *bw_flag_at(const bw_subcommand *command, int32_t index);
const bw_cli_flag *bw_flag_find(const bw_subcommand *command, const char *name);
/** Whether this common flag is refused. `command` may be NULL. */
bool bw_command_refuses(const bw_subcommand *command, const char *flag);

/** Prints what is wrong and returns false on bad usage. `out->command` is NULL when none was named.
 * Free `out->pool` whatever the result. */
BW_MUST_CHECK bool bw_cli_parse(const bw_subcommands *commands, int argc, char *const *argv,
                                bw_cli *out);
/** Whether the command requires an operand that it was not given, and so must not be run. */
bool bw_cli_lacks_operand(const bw_cli *cli);
/** Finds the data folder and the user's own, given the name the program was started by. */
void bw_cli_find_folders(bw_cli *cli, const char *program);
/** Describes one command, or with NULL the whole program. */
void bw_cli_print_help(const bw_subcommands *commands, const bw_subcommand *command);
/** Fills in `pack`, once the folders are known. */
void bw_cli_read_pack_info(bw_cli *cli);

#endif
