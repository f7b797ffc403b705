/* Any bytes as a sheet to import, into a pack that is never saved. */
#include <stdlib.h>

#include "fuzz.h"
#include "tables/edit/import.h"

static const bw_tables_def shipped = { .data_dir = "data" };

static void require_exports_read_back(const bw_tables *tables, bw_table_id table, bool commas)
{
    bw_text text = { 0 };
    bw_sheet_write(tables, table, commas, false, &text);
    bw_sheet sheet;
    bw_diagnostics problems = { 0 };
    fuzz_require(bw_sheet_read("again.csv", &(bw_bytes){ text.chars, (size_t)text.length }, &sheet,
                               &problems),
                 "an exported sheet can be read");
    bw_diagnostics_free(&problems);
    bw_pool_free(&sheet.pool);
    bw_text_free(&text);
}

static void import(const bw_sheet *sheet, bool commas, bw_diagnostics *problems)
{
    static bw_tables *origin;
    if (!origin)
        fuzz_require(bw_tables_load(&shipped, &origin, problems), "the shipped tables load");
    bw_edit *edit = bw_edit_begin(&shipped, "no/such/pack", problems);
    fuzz_require(edit != NULL, "a new pack can be begun");
    const bw_import_def how = { .sheet = sheet, .origin = origin };
    bw_text history = { 0 };
    bw_tables *tables = bw_import(&how, edit, &history, problems);
    bw_text_free(&history);
    fuzz_require((tables != NULL) == (problems->errors == 0), "there are tables or errors");
    if (tables)
        require_exports_read_back(tables, sheet->table, commas);
    bw_tables_destroy(tables);
    bw_edit_destroy(edit);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const bw_bytes bytes = fuzz_bytes(data, size);
    bw_diagnostics problems = { 0 };
    bw_sheet sheet;
    if (bw_sheet_read("fuzz.csv", &bytes, &sheet, &problems))
        import(&sheet, size % 2, &problems);
    fuzz_check_problems(&problems);
    bw_pool_free(&sheet.pool);
    free(bytes.data);
    return 0;
}
