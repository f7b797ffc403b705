#include "fuzz.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/unicode.h"
#include "tables/load/draft.h"
#include "tables/schema/setting.h"

static const bw_tables_def shipped = { .data_dir = "data" };

void fuzz_require(bool holds, const char *promise)
{
    if (holds)
        return;
    fprintf(stderr, "Broken promise: %s\n", promise);
    abort();
}

bw_bytes fuzz_bytes(const uint8_t *data, size_t size)
{
    char *copy = BW_NEW(char, size + 1);
    return (bw_bytes){ size ? memcpy(copy, data, size) : copy, size };
}

void fuzz_check_problems(bw_diagnostics *problems)
{
    bw_text text = { 0 };
    bw_diagnostics_render(problems, &text);
    for (const char *at = bw_text_string(&text); *at;) {
        const int32_t character = bw_utf8_next(&at);
        fuzz_require(character >= ' ' || character == '\n', "messages are printable UTF-8");
    }
    bw_text_free(&text);
    bw_diagnostics_free(problems);
}

static void check_values(const bw_tables *tables, const char *path)
{
    bw_pool pool = { 0 };
    for (int32_t i = 0; i < tables->store->setting_count; i++) {
        const bw_setting *setting = &tables->store->settings[i];
        if (strcmp(setting->mark.file, path) != 0)
            continue;
        bw_text text = { 0 };
        bw_value_write(setting->field, setting->value, &text);
        bw_value back;
        bw_error err;
        fuzz_require(bw_value_read(setting->field, bw_text_string(&text), &pool, &back, &err) &&
                         bw_value_equal(setting->value, back),
                     "a value that was accepted reads back as it is written");
        bw_text_free(&text);
    }
    bw_pool_free(&pool);
}

/* One record of each table, since the rest would only slow every run down. The rules name
 * presets, so those remain, but with nothing of their own. */
static bw_table_snapshot few_shipped_files(void)
{
    static char heir[] = "inherits = base";
    static bw_table_snapshot all;
    if (!all.is_usable) {
        bw_diagnostics problems = { 0 };
        bw_snapshot_take(&shipped, &all, &problems);
        fuzz_require(all.is_sound, "the shipped tables are in ./data");
        bw_diagnostics_free(&problems);
    }
    bw_table_snapshot few = { .is_sound = true, .is_usable = true };
    for (int32_t i = 0; i < all.files.count; i++) {
        bw_table_file file = all.files.items[i];
        const bool is_kept =
            !*file.name || strcmp(file.name, "rocket") == 0 || strcmp(file.name, "base") == 0;
        if (!is_kept)
            file.bytes = (bw_bytes){ heir, sizeof heir - 1 };
        if (is_kept || file.table == BW_TABLE_SKILLS)
            BW_PUSH(few.files, file);
    }
    return few;
}

/* Most inputs end here, at the cost of reading only themselves. */
static bool applies(const bw_table_snapshot *snapshot, const bw_table_file *file)
{
    bw_diagnostics problems = { 0 };
    bw_draft draft;
    fuzz_require(bw_draft_begin(&draft, snapshot, &shipped, &problems),
                 "a few records are within limits");
    bw_draft_apply_file(&draft, file);
    const bool sets_something = problems.errors == 0 && draft.values_applied > 0;
    bw_draft_free(&draft);
    fuzz_check_problems(&problems);
    return sets_something;
}

static void check_blame(const bw_diagnostics *problems, const char *path)
{
    for (int32_t i = 0; i < problems->list.count; i++) {
        const bw_diagnostic *problem = &problems->list.items[i];
        const bool is_fair = problem->is_warning || strcmp(problem->file, path) == 0;
        if (!is_fair)
            fprintf(stderr, "%s: %s\n", problem->file, problem->message);
        fuzz_require(is_fair, "an error names the file that caused it");
    }
}

void fuzz_table_file(bw_table_id table, const char *name, const bw_bytes *bytes)
{
    const bw_table_file file = { .path = "input", .table = table, .name = name, .bytes = *bytes };
    bw_table_snapshot snapshot = few_shipped_files();
    BW_PUSH(snapshot.files, file);
    if (applies(&snapshot, &file)) {
        bw_diagnostics problems = { 0 };
        bw_tables *tables = bw_snapshot_build(&snapshot, &shipped, &problems);
        fuzz_require(!tables == (problems.errors > 0), "a load gives either tables or errors");
        check_blame(&problems, file.path);
        if (tables)
            check_values(tables, file.path);
        bw_tables_destroy(tables);
        fuzz_check_problems(&problems);
    }
    free(snapshot.files.items);
}
