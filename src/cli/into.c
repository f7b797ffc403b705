#include "cli/into.h"

#include <string.h>

#include "base/file.h"
#include "tables/name.h"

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

const char *bw_cli_shell_word(const char *word, bw_pool *pool)
{
    if (!word[strcspn(word, BW_SHELL_MARKS)])
        return word;
    bw_text inside = { 0 };
    for (const char *at = word; *at; at++)
        bw_text_format(&inside, "%s%c", *at == '\'' ? "'\\'" : "", *at);
    const char *quoted = bw_pool_format(pool, "'%s'", bw_text_string(&inside));
    bw_text_free(&inside);
    return quoted;
}

bool bw_cli_table(const bw_cli *cli, int32_t count, bw_table_id *out)
{
    const char *names[BW_TABLE_COUNT + 1] = { NULL };
    const char *typed = cli->operand;
    for (int32_t i = 0; i < count; i++) {
        names[i] = bw_table_kinds[i].name;
        if (bw_table_kinds[i].noun && bw_name_matches(typed, bw_table_kinds[i].noun))
            typed = names[i];
    }
    int32_t index;
    bw_error err;
    const bool known = bw_word_read(typed, names, &index, &err);
    if (known)
        *out = (bw_table_id)index;
    else
        bw_cli_usage(cli, "%s", err.message);
    return known;
}
