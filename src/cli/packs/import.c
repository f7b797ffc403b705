#include "tables/edit/import.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/environment.h"
#include "base/hash.h"
#include "base/scalar.h"
#include "cli/packs/into.h"
#include "tables/parse/document.h"

#define HISTORIES "imports"

enum { MOST_HISTORY_BYTES = 8 * BW_MAX_FILE_BYTES };

static const bw_cli_flag flags[] = {
    BW_INTO_FLAG,
    { "--dry-run", .help = "List the changes, and write nothing." },
    { "--overwrite",
      .help = "Use a changed cell even if its setting was also changed after the export." },
};

static json_t *written(const bw_setting *setting)
{
    if (!setting)
        return json_null();
    bw_text text = { 0 };
    bw_value_write(setting->field, setting->value, &text);
    json_t *value = bw_json_text(bw_text_string(&text));
    bw_text_free(&text);
    return value;
}

/* A new record is listed by the values that its own file gives. */
static json_t *list_changes(const bw_tables *before, const bw_tables *after)
{
    json_t *changes = json_array();
    const char *own_file = "";
    for (int32_t i = 0; i < after->store->setting_count; i++) {
        const bw_setting *now = &after->store->settings[i];
        if (i == 0 || now[-1].record != now->record)
            own_file = now->mark.file;
        const bw_setting *was = bw_tables_setting(before, now->name);
        if (was ? !bw_value_equal(was->value, now->value)
                : !now->is_fallback && strcmp(now->mark.file, own_file) == 0)
            json_array_append_new(changes, json_pack("{s:s, s:o, s:o}", "name", now->name, "before",
                                                     written(was), "after", written(now)));
    }
    for (int32_t i = 0; i < before->store->setting_count; i++) {
        const bw_setting *was = &before->store->settings[i];
        if (was->field == &bw_enabled_field && was->value.number == 0 &&
            !bw_tables_setting(after, was->name))
            json_array_append_new(changes, json_pack("{s:s, s:s, s:s}", "name", was->name, "before",
                                                     "false", "after", "true"));
    }
    return changes;
}

static void print_changes(const json_t *changes, const bw_edit *edit, bool is_saved)
{
    const size_t count = json_array_size(changes);
    for (size_t i = 0; i < count; i++) {
        const json_t *change = json_array_get(changes, i);
        const char *before = json_string_value(json_object_get(change, "before"));
        bw_cli_print("%s: %s \u2192 %s\n", json_string_value(json_object_get(change, "name")),
                     before ? before : "(new)",
                     json_string_value(json_object_get(change, "after")));
    }
    bw_pool pool = { 0 };
    if (count == 0)
        bw_cli_print("The sheet changes nothing that is in effect.\n");
    else if (!is_saved)
        bw_cli_print("This was a dry run, so nothing was written.\n");
    else
        bw_cli_print("Saved in %s. Play with it: brainworks match %s\n", bw_edit_folder(edit),
                     bw_cli_pack_flags(edit, &pool));
    bw_pool_free(&pool);
}

/** Where the history of this sheet's imports into this pack is kept; NULL with no cache folder. */
static const char *history_path(const bw_cli *cli, const bw_edit *edit, bw_pool *pool)
{
    const char *pair = bw_pool_format(pool, "%s\n%s", bw_resolved_path(pool, cli->operand),
                                      bw_resolved_path(pool, bw_edit_folder(edit)));
    return cli->cache_folder ? bw_pool_format(pool, "%s/" HISTORIES "/%016" PRIx64,
                                              cli->cache_folder, bw_hash(0, pair, strlen(pair)))
                             : NULL;
}

static void save_history(const bw_cli *cli, const char *path, const bw_text *history, bw_pool *pool)
{
    bw_error err;
    if (path && history->length > 0 &&
        !(bw_folder_make(bw_pool_format(pool, "%s/" HISTORIES, cli->cache_folder), &err) &&
          bw_file_write(path, history->chars, (size_t)history->length, &err)))
        bw_cli_note("warning: %s; export again before you edit the sheet further", err.message);
}

/** Imports, and saves unless this is a dry run. Returns the new tables, or NULL with errors added.
 */
static bw_tables *import_over(const bw_cli *cli, const bw_sheet *sheet, const bw_tables *origin,
                              bw_edit *edit, bw_diagnostics *problems)
{
    bw_pool pool = { 0 };
    const char *path = history_path(cli, edit, &pool);
    bw_bytes last = { 0 };
    bw_error first_time;
    const bool has_history = path && bw_file_read(path, MOST_HISTORY_BYTES, &last, &first_time);
    const bw_import_def def = { sheet, origin, has_history ? last.data : NULL,
                                bw_cli_has(cli, "--overwrite") };
    bw_text history = { 0 };
    bw_tables *after = bw_import(&def, edit, &history, problems);
    if (after && !bw_cli_has(cli, "--dry-run")) {
        if (bw_edit_save(edit, problems)) {
            save_history(cli, path, &history, &pool);
        } else {
            bw_tables_destroy(after);
            after = NULL;
        }
    }
    bw_text_free(&history);
    free(last.data);
    bw_pool_free(&pool);
    return after;
}

/* Returns the changes made, or NULL with errors added. */
static json_t *apply(const bw_cli *cli, const bw_sheet *sheet, bw_edit *edit,
                     bw_diagnostics *problems)
{
    bw_diagnostics ignored = { 0 };
    bw_tables *before = bw_edit_build(edit, &ignored);
    bw_diagnostics_free(&ignored);
    bw_tables *origin = bw_cli_load_beneath(cli, edit, problems);
    bw_tables *after = origin ? import_over(cli, sheet, origin, edit, problems) : NULL;
    json_t *changes = after ? list_changes(before, after) : NULL;
    bw_tables_destroy(before);
    bw_tables_destroy(origin);
    bw_tables_destroy(after);
    return changes;
}

static bw_exit run(const bw_cli *cli)
{
    bw_bytes bytes;
    bw_error err;
    if (!bw_file_read(cli->operand, BW_MAX_FILE_BYTES, &bytes, &err))
        return bw_cli_fail("%s", err.message);
    bw_diagnostics problems = { 0 };
    bw_sheet sheet;
    const bool read = bw_sheet_read(cli->operand, &bytes, &sheet, &problems);
    bw_edit *edit = read ? bw_edit_begin(&cli->tables, bw_cli_into(cli), &problems) : NULL;
    json_t *changes = edit ? apply(cli, &sheet, edit, &problems) : NULL;
    bw_cli_print_diagnostics(&problems);
    const bw_exit status = changes ? BW_EXIT_DONE : bw_cli_fail("nothing was imported");
    if (changes && cli->json)
        bw_cli_print_json(json_pack("{s:o, s:O}", "pack", bw_json_text(bw_edit_folder(edit)),
                                    "changes", changes));
    else if (changes)
        print_changes(changes, edit, !bw_cli_has(cli, "--dry-run"));
    json_decref(changes);
    bw_edit_destroy(edit);
    bw_diagnostics_free(&problems);
    bw_pool_free(&sheet.pool);
    free(bytes.data);
    return status;
}

const bw_subcommand bw_import_command = {
    .name = "import",
    .operand = "FILE",
    .summary = "Save what a spreadsheet's CSV file changes as a pack.",
    .example = "import weapons.csv --into mypack",
    .flags = flags,
    .flag_count = BW_COUNT(flags),
    .refuses = (const char *const[]){ "--game-dir", NULL },
    .run = run,
};
