#include "tables/edit/rewrite.h"

#include <stdlib.h>
#include <string.h>

#include "cases.h"
#include "tables/edit/edit.h"

/* Each sets its key to 5. With no `after`, it must be refused. */
static const struct {
    bool is_ini;
    const char *key, *before, *after;
} rewrites[] = {
    { false, "a", "", "a: 5\n" },
    { false, "a", "# mine", "# mine\na: 5" },
    { false, "a", "# mine\r\n", "# mine\r\na: 5\r\n" },
    { false, "a", "b: 1\rA:  '100'  # caf\xE9\r", "b: 1\rA:  5  # caf\xE9\r" },
    { false, "a",
      "\xEF\xBB\xBF"
      "a:\u00A0\u200B\u201C10\u201D;x\n",
      "\xEF\xBB\xBF"
      "a:\u00A0\u200B5;x\n" },
    { false, "st", "s\u00ADt: 10\n", "s\u00ADt: 5\n" },
    { false, "st", "s\xADt: 10\n", "s\xADt: 5\n" },
    { false, "s.a", "s:\n    b: 1 # x\n\n# c\nc: 2\n",
      "s:\n    b: 1 # x\n    a: 5\n\n# c\nc: 2\n" },
    { false, "s.t.a", "s:\n  #b: 1\nc: 2", "s:\n  t:\n    a: 5\n  #b: 1\nc: 2" },
    { false, "s.a", "s: {b: 1}\n", "s: {a: 5, b: 1}\n" },
    { false, "s.a", "s.a: 1\n", "s.a: 5\n" },
    { false, "b", "a: &x 1\nb: *x\n", "a: &x 1\nb: 5\n" },
    { false, "a", "a: &x 1\nb: *x\n", NULL },
    { false, "s.a", "s: &x\n  a: 1\nt: *x\n", NULL },
    { false, "s.b", "s: &x\n  a: 1\nt: *x\n", NULL },
    { false, "a", "a: [\n", NULL },
    { false, "a", "a: [x, 'y]' ] # z\nb: [1]\n", "a: 5 # z\nb: [1]\n" },
    { false, "a", "a: []\n", "a: 5\n" },
    { false, "s.a", "s:\r\n  a:\r\n  - x\r\n  - \"#y\"\r\n  b: 1\r\n",
      "s:\r\n  a: 5\r\n  b: 1\r\n" },
    { false, "a", "a:\n  - x\n  # why\n  - y\n", NULL },
    { true, "s.a", "[S]\r\n  A=1 ; x\r\n", "[S]\r\n  A=5 ; x\r\n" },
    { true, "s.a", "[s]\nb = 1\n\n[t]\n", "[s]\nb = 1\na = 5\n\n[t]\n" },
    { true, "s.a", "[t]\na = 1\n", "[t]\na = 1\n\n[s]\na = 5\n" },
    { true, "a", "# mine\n[s]\na = 1\n", "# mine\na = 5\n[s]\na = 1\n" },
};

START_TEST(a_rewrite_changes_nothing_but_its_value)
{
    bw_bytes file = { bw_copy_string(rewrites[_i].before), strlen(rewrites[_i].before) };
    bw_error err;
    const bool done = bw_rewrite(&file, rewrites[_i].is_ini, rewrites[_i].key, "5", &err);
    ck_assert_str_eq(file.data, rewrites[_i].after ? rewrites[_i].after : rewrites[_i].before);
    ck_assert_int_eq(done, rewrites[_i].after != NULL);
    free(file.data);
}
END_TEST

/* With no `after`, it must be refused. */
static const struct {
    bool is_ini;
    const char *key, *before, *after;
} removals[] = {
    { false, "a", "a: 1\n", "" },
    { false, "a", "b: 1\n", "b: 1\n" },
    { false, "a", "# mine\r\nA:  '1'  \r\n\r\nb: 2", "# mine\r\n\r\nb: 2" },
    { false, "a", "b: 2\na: 1", "b: 2\n" },
    { false, "a",
      "\xEF\xBB\xBF"
      "a: 1\nb: 2\n",
      "\xEF\xBB\xBF"
      "b: 2\n" },
    { false, "s.a", "s:\n  a: 1 # caf\xE9\n  b: 2\n", "s:\n  # caf\xE9\n  b: 2\n" },
    { false, "s.a", "s:\n  a: 1\nb: 2\n", "s:\nb: 2\n" },
    { false, "s.a", "s: {a: 1, b: 2}\n", "s: {b: 2}\n" },
    { false, "s.b", "s: {a: 1, b: 2}\n", "s: {a: 1, }\n" },
    { false, "a", "a: &x 1\nb: *x\n", NULL },
    { false, "s.a", "s: &x\n  a: 1\nt: *x\n", NULL },
    { false, "a", "a:\n  - x\n  - y\nb: 2\n", "b: 2\n" },
    { false, "a", "a: [x, # why\n  y]\n", NULL },
    { false, "a", "a: # why\n  1\n", NULL },
    { false, "a", "a: [\n", NULL },
    { true, "s.a", "[S]\r\n  A=1 ; x\r\nb = 2\r\n", "[S]\r\n  ; x\r\nb = 2\r\n" },
    { true, "s.a", "[t]\na = 1\n[s]\na = 2\n", "[t]\na = 1\n[s]\n" },
};

START_TEST(a_removal_takes_nothing_but_its_setting)
{
    bw_bytes file = { bw_copy_string(removals[_i].before), strlen(removals[_i].before) };
    bw_error err;
    const bool done = bw_rewrite_remove(&file, removals[_i].is_ini, removals[_i].key, &err);
    ck_assert_str_eq(file.data, removals[_i].after ? removals[_i].after : removals[_i].before);
    ck_assert_int_eq(done, removals[_i].after != NULL);
    free(file.data);
}
END_TEST

START_TEST(windows_1252_stays_windows_1252)
{
    static const char before[] = "a: 1 # caf\xE9 \x81\n";
    bw_bytes file = { bw_copy_string(before), strlen(before) };
    bw_error err;
    ck_assert(bw_rewrite(&file, false, "a", "\u20AC", &err));
    ck_assert(!bw_rewrite(&file, false, "a", "\u65E5", &err));
    ck_assert_str_eq(file.data, "a: \"\x80\" # caf\xE9 \x81\n");
    free(file.data);
}
END_TEST

START_TEST(a_file_of_mixed_encodings_keeps_its_other_bytes)
{
    static const char before[] = "s: { \xAD"
                                 "b: \xE9, c: \u00E9, a: 1 }\n";
    bw_bytes file = { bw_copy_string(before), strlen(before) };
    bw_error err;
    ck_assert_msg(bw_rewrite(&file, false, "s.a", "\u65E5", &err), "%s", err.message);
    ck_assert_str_eq(file.data, "s: { \xAD"
                                "b: \xE9, c: \u00E9, a: \"\u65E5\" }\n");
    free(file.data);
}
END_TEST

static bw_bytes widened(const char *text, bool big_endian)
{
    const bw_bytes wide = { BW_NEW(char, 2 * strlen(text) + 3), 2 * strlen(text) + 2 };
    wide.data[big_endian] = '\xFF';
    wide.data[!big_endian] = '\xFE';
    for (size_t i = 0; text[i]; i++)
        wide.data[2 * i + 2 + big_endian] = text[i];
    return wide;
}

START_TEST(utf16_stays_utf16)
{
    bw_bytes file = widened("a: 1 # caf\xE9\r\n", _i);
    const bw_bytes wanted = widened("a: 25 # caf\xE9\r\nb: \"x: y\"\r\n", _i);
    bw_error err;
    ck_assert(bw_rewrite(&file, false, "a", "25", &err));
    ck_assert(bw_rewrite(&file, false, "b", "x: y", &err));
    ck_assert(bw_rewrite(&file, false, "c", "3", &err));
    ck_assert(bw_rewrite_remove(&file, false, "c", &err));
    ck_assert_uint_eq(file.size, wanted.size);
    ck_assert_mem_eq(file.data, wanted.data, wanted.size);
    free(file.data);
    free(wanted.data);
}
END_TEST

/* The last file is spoilt after it was read: by an editor's save, or a file in a folder's way. */
START_TEST(a_failed_save_leaves_the_pack_as_it_was)
{
    const char *pack = bw_test_folder();
    const char *rocket = bw_test_write(pack, "weapons/rocket.yaml", "damage: 1\n");
    const char *bfg = bw_test_write(pack, "weapons/bfg.yaml", "damage: 1\n");
    const bw_tables_def def = { .data_dir = bw_test_source("data") };
    bw_diagnostics problems = { 0 };
    bw_edit *edit = bw_edit_begin(&def, pack, &problems);
    const bw_field *damage = &bw_weapon_schema.fields[1];
    const bw_value two = { .number = 2 };
    ck_assert(bw_edit_set(edit, BW_TABLE_WEAPONS, "rocket", damage, two, &problems));
    ck_assert(bw_edit_set(edit, BW_TABLE_WEAPONS, "bfg", damage, two, &problems));
    ck_assert(bw_edit_add(edit, BW_TABLE_SKILLS, "mine", "inherits = pro\n", &problems));
    ck_assert(bw_edit_add(edit, BW_TABLE_ITEMS, "quad", "value: 1\n", &problems));
    bw_test_write(pack, _i ? "items" : "weapons/bfg.yaml", "damage: 3\n");
    ck_assert(!bw_edit_save(edit, &problems));
    ck_assert_int_eq(problems.errors, 1);
    ck_assert_str_eq(bw_test_read(rocket), "damage: 1\n");
    ck_assert_str_eq(bw_test_read(bfg), _i ? "damage: 1\n" : "damage: 3\n");
    ck_assert(!bw_is_folder(bw_test_format("%s/skills", pack)));
    bw_edit_destroy(edit);
    bw_diagnostics_free(&problems);
}
END_TEST

void add_rewrite_cases(Suite *suite)
{
    TCase *cases = bw_test_case(suite, "rewrite");
    BW_TEST_ROWS(cases, a_rewrite_changes_nothing_but_its_value, rewrites);
    BW_TEST_ROWS(cases, a_removal_takes_nothing_but_its_setting, removals);
    tcase_add_test(cases, windows_1252_stays_windows_1252);
    tcase_add_test(cases, a_file_of_mixed_encodings_keeps_its_other_bytes);
    tcase_add_loop_test(cases, utf16_stays_utf16, 0, 2);
    tcase_add_loop_test(cases, a_failed_save_leaves_the_pack_as_it_was, 0, 2);
}
