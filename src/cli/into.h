/* What the commands that write a pack share. */
#ifndef BW_CLI_INTO_H
#define BW_CLI_INTO_H

#include "cli/cli.h"
#include "tables/edit.h"

#define BW_INTO_FLAG                                                                  \
    {                                                                                 \
        "--into", "PACK",                                                             \
            .help = "The pack to write in. Default: the last --pack, or else mypack." \
    }

const char *bw_cli_into(const bw_cli *cli);
/** The tables that the user named, less the pack being written if that is not there yet. */
bw_tables *bw_cli_load_beneath(const bw_cli *cli, const bw_edit *edit, bw_diagnostics *diagnostics);

#endif
