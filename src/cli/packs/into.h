/* What the commands that write a pack share. */
#ifndef BW_CLI_PACKS_INTO_H
#define BW_CLI_PACKS_INTO_H

#include "cli/cli.h"
#include "tables/edit/edit.h"

#define BW_USUAL_PACK "mypack"
#define BW_INTO_FLAG                                                                  \
    {                                                                                 \
        "--into", "PACK",                                                             \
            .help = "The pack to write in. Default: the last --pack, or else mypack." \
    }

const char *bw_cli_into(const bw_cli *cli);
/** The folder of the last --pack, if that is the user's to edit; otherwise NULL. */
const char *bw_cli_own_pack(const bw_cli *cli, bw_pool *pool);
/** Says where to save an edit for a running command to take it. */
void bw_cli_note_where_to_edit(const bw_cli *cli);
/** The --pack flags that play what has been written, for a shell. */
const char *bw_cli_pack_flags(const bw_edit *edit, bw_pool *pool);
/** The tables that the user named, less the pack being written if that is not there yet. */
bw_tables *bw_cli_load_beneath(const bw_cli *cli, const bw_edit *edit, bw_diagnostics *diagnostics);

#endif
