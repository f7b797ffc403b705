/* What the commands that write a pack, or name a table, share. */
#ifndef BW_CLI_INTO_H
#define BW_CLI_INTO_H

#include "cli/cli.h"
#include "tables/edit.h"

#define BW_INTO_FLAG                                                                  \
    {                                                                                 \
        "--into", "PACK",                                                             \
            .help = "The pack to write in. Default: the last --pack, or else mypack." \
    }

/** The characters that mean something to a shell. */
#define BW_SHELL_MARKS " \t\n!\"#$&'()*;<>?[\\]^`{|}~"

const char *bw_cli_into(const bw_cli *cli);
/** The tables that the user named, less the pack being written if that is not there yet. */
bw_tables *bw_cli_load_beneath(const bw_cli *cli, const bw_edit *edit, bw_diagnostics *diagnostics);
/** The word as a shell must be given it. */
const char *bw_cli_shell_word(const char *word, bw_pool *pool);
/** Reads the operand as one of the first `count` tables, or prints why it is none. */
BW_MUST_CHECK bool bw_cli_table(const bw_cli *cli, int32_t count, bw_table_id *out);

#endif
