#include "../cases.h"
#include "tables/load/snapshot.h"

/* Whether a user's file defines a record or changes ours turns on these, so they never change. */
static const struct {
    bw_table_id table;
    const char *keys;
} required[] = {
    { BW_TABLE_WEAPONS, " kind damage reload" },
    { BW_TABLE_ITEMS, " classname kind respawn" },
    { BW_TABLE_COMMENTARY, " when.variable lines.first" },
};

START_TEST(the_required_keys_are_those_of_format_1)
{
    const bw_schema *schema = bw_table_kinds[required[_i].table].schema;
    const char *keys = "";
    for (int32_t i = 0; i < schema->field_count; i++)
        if (!schema->fields[i].fallback)
            keys = bw_test_format("%s %s", keys, schema->fields[i].key);
    ck_assert_str_eq(keys, required[_i].keys);
}
END_TEST

/* Stands in for a table that is newer than the data folder: only fallbacks can fill it. */
START_TEST(a_one_file_table_with_no_file_asks_only_for_keys_without_a_fallback)
{
    const bw_tables_def def = { .data_dir = bw_test_source("data") };
    bw_table_snapshot snapshot;
    bw_diagnostics problems = { 0 };
    bw_snapshot_take(&def, &snapshot, &problems);
    for (int32_t i = 0; i < snapshot.files.count; i++)
        if (snapshot.files.items[i].table == BW_TABLE_LAB)
            snapshot.files.items[i].map = "elsewhere";
    ck_assert_ptr_null(bw_snapshot_build(&snapshot, &def, &problems));
    bw_assert_contains(rendered(&problems), "add what is missing");
    bw_snapshot_free(&snapshot);
}
END_TEST

void add_compatibility_cases(Suite *suite)
{
    TCase *tcase = bw_test_case(suite, "compatibility");
    BW_TEST_ROWS(tcase, the_required_keys_are_those_of_format_1, required);
    tcase_add_test(tcase, a_one_file_table_with_no_file_asks_only_for_keys_without_a_fallback);
}
