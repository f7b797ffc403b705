#include "cli/into.h"

#include <string.h>

#include "base/file.h"

const char *bw_cli_into(const bw_cli *cli)
{
    if (bw_cli_has(cli, "--into"))
        return bw_cli_value(cli, "--into");
    return cli->tables.pack_count > 0 ? cli->tables.packs[cli->tables.pack_count - 1] : "mypack";
}

bw_tables *bw_cli_load_beneath(const bw_cli *cli, const bw_edit *edit, bw_diagnostics *diagnostics)
{
    bw_tables_def def = cli->tables;
    const char *folder = bw_edit_folder(edit);
    if (def.pack_count > 0 && strcmp(def.packs[def.pack_count - 1], folder) == 0 &&
        !bw_is_folder(folder))
        def.pack_count--;
    /* Any warnings are given once, of the tables as they end up. */
    bw_diagnostics unheard = { 0 };
    bw_tables *tables;
    const bool loaded =
        bw_tables_load(&def, &tables, &unheard) || bw_tables_load(&def, &tables, diagnostics);
    bw_diagnostics_free(&unheard);
    return loaded ? tables : NULL;
}
