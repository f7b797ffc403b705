#include "cli/packs/into.h"

#include <string.h>
#include <unistd.h>

#include "base/file.h"
#include "base/shell.h"
#include "tables/load/folder.h"

const char *bw_cli_into(const bw_cli *cli)
{
    if (bw_cli_has(cli, "--into"))
        return bw_cli_value(cli, "--into");
    const char *last =
        cli->tables.pack_count > 0 ? cli->tables.packs[cli->tables.pack_count - 1] : NULL;
    return last && !bw_is_bundle(last) ? last : BW_USUAL_PACK;
}

const char *bw_cli_own_pack(const bw_cli *cli, bw_pool *pool)
{
    const bw_tables_def *def = &cli->tables;
    if (def->pack_count == 0)
        return NULL;
    bw_diagnostics ignored = { 0 };
    const char *folder = bw_pack_find(def, def->packs[def->pack_count - 1], pool, &ignored);
    bw_diagnostics_free(&ignored);
    return folder && !bw_is_bundle(folder) && !bw_edit_is_shipped(def, folder) &&
                   access(folder, W_OK) == 0
               ? folder
               : NULL;
}

void bw_cli_note_where_to_edit(const bw_cli *cli)
{
    bw_pool pool = { 0 };
    const char *own = bw_cli_own_pack(cli, &pool);
    if (own)
        bw_cli_note("Save an edit in %s, and it applies at once.", own);
    else
        bw_cli_note(
            "To edit while this runs, first make a pack with \"brainworks new pack " BW_USUAL_PACK
            "\", and add --pack " BW_USUAL_PACK ".");
    bw_pool_free(&pool);
}

const char *bw_cli_pack_flags(const bw_edit *edit, bw_pool *pool)
{
    const bw_tables_def *def = bw_edit_def(edit);
    const char *own = bw_edit_folder(edit), *beneath = "";
    for (int32_t i = 0; i < def->pack_count; i++)
        if (strcmp(def->packs[i], own) != 0)
            beneath =
                bw_pool_format(pool, "%s--pack %s ", beneath, bw_shell_word(def->packs[i], pool));
    return bw_pool_format(pool, "%s--pack %s", beneath, bw_shell_word(own, pool));
}

bw_tables *bw_cli_load_beneath(const bw_cli *cli, const bw_edit *edit, bw_diagnostics *diagnostics)
{
    bw_tables_def def = cli->tables;
    const char *folder = bw_edit_folder(edit);
    if (def.pack_count > 0 && strcmp(def.packs[def.pack_count - 1], folder) == 0 &&
        !bw_is_folder(folder))
        def.pack_count--;
    /* Any warnings are given once, of the tables as they end up. */
    bw_diagnostics ignored = { 0 };
    bw_tables *tables;
    const bool loaded =
        bw_tables_load(&def, &tables, &ignored) || bw_tables_load(&def, &tables, diagnostics);
    bw_diagnostics_free(&ignored);
    return loaded ? tables : NULL;
}
