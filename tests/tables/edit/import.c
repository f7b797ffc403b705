#include "tables/edit/import.h"

#include <math.h>
#include <string.h>

#include "base/random.h"
#include "cases.h"
#include "tables/parse/csv.h"

/* Imports into `pack` and saves. Returns the problems as the user sees them. */
static const char *import(const char *csv, size_t size, const char *pack)
{
    const bw_tables_def def = { .data_dir = bw_test_source("data") };
    bw_tables *origin = bw_test_tables(NULL);
    bw_diagnostics problems = { 0 };
    bw_pool pool = { 0 };
    const bw_bytes bytes = { bw_pool_copy(&pool, csv, size + 1, 1), size };
    bw_sheet sheet;
    bw_edit *edit = bw_edit_begin(&def, pack, &problems);
    const bool read = bw_sheet_read("sheet.csv", &bytes, &sheet, &problems);
    bw_text history = { 0 };
    const bw_import_def how = { .sheet = &sheet, .origin = origin };
    bw_tables *after = read ? bw_import(&how, edit, &history, &problems) : NULL;
    bw_text_free(&history);
    ck_assert(!after || bw_edit_save(edit, &problems));
    bw_text text = { 0 };
    bw_diagnostics_render(&problems, &text);
    const char *said = bw_test_format("%s", bw_text_string(&text));
    bw_text_free(&text);
    bw_tables_destroy(after);
    bw_tables_destroy(origin);
    bw_edit_destroy(edit);
    bw_pool_free(&sheet.pool);
    bw_pool_free(&pool);
    bw_diagnostics_free(&problems);
    return said;
}

static const char *new_pack(void)
{
    return bw_test_format("%s/pack", bw_test_folder());
}

#define BYTES(text) text, sizeof(text) - 1
#define SLOW "reload: 1.125s\n"

static const struct {
    const char *csv;
    size_t size;
    const char *rocket;
} saved[] = {
    { BYTES("weapon,damage,reload\nrocket,100,1.125"), SLOW },
    { BYTES("\xEF\xBB\xBFWeapon;Reload (s);Fuse\r\nRocket;1,125;15,0\r\n"), SLOW },
    { BYTES("sep=;\nMy, weapons;\n;\n;name;reload\n\n;rocket;1125 ms\n;;\n"), SLOW },
    { BYTES("weapon\t\"reload\n(ms)\"\tnotes\rrocket\t1125\t\"a\n\"\"b\"\"\"\r"), SLOW },
    { BYTES("reload,weapon\n00:00:01.125,rocket\n,# mine\nreload,weapon\n"), SLOW },
    { BYTES("weapon;reload\nrocket;00:01,125\n"), SLOW },
    { BYTES("weapon,fuse\nrocket,12:01:30 AM\n"), "fuse: 90s\n" },
    { BYTES("weapon;Self Damage;drops\nrocket;12,50\u00A0%;FALSE\n"),
      "self_damage: 12.5%\ndrops: false\n" },
    { BYTES("weapon;damage;reload\nrocket;1.000;0,8\n"), "damage: 1000\n" },
    { BYTES("weapon,damage,reload\nrocket,\"1,000\",0.8\n"), "damage: 1000\n" },
    { BYTES("weapon,speed\nrocket,\"2,500.5\"\n"), "speed: 2500.5\n" },
    { BYTES("weapon;speed;damage\nrocket;2.500,5;1\u202F000\n"), "speed: 2500.5\ndamage: 1000\n" },
    { BYTES("weapon,enabled\nrocket,no\nbfg,yes\n"), "enabled: false\n" },
    { BYTES("\xFF\xFEn\0a\0m\0e\0\t\0f\0u\0s\0e\0\n\0r\0o\0c\0k\0e\0t\0\t\0009\0"), "fuse: 9s\n" },
};

START_TEST(sheets_are_read_as_spreadsheets_save_them)
{
    const char *pack = new_pack();
    ck_assert_str_eq(import(saved[_i].csv, saved[_i].size, pack), "");
    ck_assert_str_eq(bw_test_read(bw_test_format("%s/weapons/rocket.yaml", pack)),
                     saved[_i].rocket);
}
END_TEST

static const struct {
    const char *csv, *says;
} refused[] = {
    { "", "no row of headings" },
    { "PK\3\4", "choose CSV" },
    { "weapon,damge\nrocket,1\n", "did you mean damage?" },
    { "weapon,damage,Damage\nrocket,1,2\n", "column 2 and column 3" },
    { "weapon,damage\nrocket,1\nRocket,2\n", "lines 2 and 3" },
    { "weapon,damage\nbfg,1\nrokcet,1\n", "did you mean rocket?" },
    { "weapon,damage\n../rocket,1\n", "cannot be used as a name" },
    { "weapon,damage\n,1\n", "names no weapon" },
    { "weapon,reload\nbfg,1\nrocket,800\n", "sheet.csv:3:8: error: reload: 800 is out of range" },
    { "weapon,reload\nrocket,0,8\n", "decimal comma" },
    { "weapon,reload\nrocket,0:30\n", "hours and minutes" },
    { "weapon;speed\nrocket;1,500\n", "two things" },
    { "weapon;speed;reload\nrocket;1.500;0,8\n", "two things" },
    { "weapon,damage\nrocket,=B3*2\n", "formula" },
    { "weapon,damage\nrocket,\"1\nbfg,2\n", "sheet.csv:2:8: error: a quote" },
    { "item,weapon\nrockets,rokcet\n", "sheet.csv:2:9: error: there is no weapon" },
    { "item,classname\nquad,ammo_rockets\n", "both appear" },
    { "skill,inherits\nbase,pro\n", "circle" },
};

START_TEST(a_bad_sheet_is_explained_and_writes_nothing)
{
    const char *pack = new_pack();
    bw_assert_contains(import(refused[_i].csv, strlen(refused[_i].csv), pack), refused[_i].says);
    ck_assert(!bw_is_folder(pack));
}
END_TEST

START_TEST(a_point_that_may_group_is_queried)
{
    bw_assert_contains(import(BYTES("weapon;speed;remarks\nrocket;1.500;x\n"), new_pack()),
                       "warning: speed: this is read as 1.5; write 1500");
}
END_TEST

START_TEST(an_import_loses_nothing_of_the_pack)
{
    const char *pack = bw_test_folder();
    const char *file =
        bw_test_write(pack, "Weapons/Rocket.yml", "# mine\r\nDamage: 7 # low\r\nspeed: 5\r\n");
    bw_assert_contains(import(BYTES("weapon,damage,speed,arm\nrocket,8,900,1\nbfg,,,1\n"), pack),
                       "warning: weapons.rocket.speed is 5");
    ck_assert_str_eq(bw_test_read(file), "# mine\r\nDamage: 8 # low\r\nspeed: 5\r\narm: 1s\r\n");
    ck_assert_str_eq(bw_test_read(bw_test_format("%s/Weapons/bfg.yaml", pack)), "arm: 1s\n");
}
END_TEST

START_TEST(a_new_preset_holds_only_what_it_does_not_inherit)
{
    const char *pack = new_pack();
    ck_assert_str_eq(
        import(BYTES("skill,inherits,aim.delay,hearing.blur\nmine,pro,0.4,10%\n"), pack), "");
    ck_assert_str_eq(bw_test_read(bw_test_format("%s/skills/mine.ini", pack)),
                     "inherits = pro\n\n[aim]\ndelay = 400ms\n");
}
END_TEST

static const char *const texts[][2] = {
    { "=1+1", "'=1+1" }, { "@x", "'@x" },   { "-x", "'-x" },         { "+x", "'+x" },
    { "'x", "''x" },     { "007", "'007" }, { "a;=x", "\"a;'=x\"" }, { "a,\"=x", "\"a,'\"\"=x\"" },
    { "a-b", "a-b" },
};

START_TEST(no_text_is_exported_as_a_formula)
{
    bw_text cell = { 0 };
    bw_pool pool = { 0 };
    bw_csv_write_text(texts[_i][0], &cell);
    ck_assert_str_eq(cell.chars, texts[_i][1]);
    const char *line = cell.chars;
    const bw_csv csv = bw_csv_read(&(bw_lines){ .text = &line, .count = 1 }, ',', 1, &pool);
    ck_assert_str_eq(bw_csv_unguard(csv.rows->cells->text, &pool), texts[_i][0]);
    bw_pool_free(&pool);
    bw_text_free(&cell);
}
END_TEST

/* Returns NULL for the settings that name other things, which a random value would break. */
static const char *random_value(const bw_setting *setting, bw_random *random)
{
    const bw_field *field = setting->field;
    if (field->form == BW_TEXT_NAMES && bw_starts_with(field->key, "taste."))
        return "railgun, bfg";
    if (field->type == BW_FIELD_TEXT && field != &bw_inherits_field)
        return bw_test_format("%s #%s", texts[bw_random_below(random, BW_COUNT(texts))][0],
                              setting->record);
    /* What is disabled has no row to export. */
    if (field == &bw_enabled_field)
        return NULL;
    if (field->type == BW_FIELD_FLAG)
        return setting->value.number != 0 ? "no" : "yes";
    if (field->min == field->max)
        return NULL;
    const double grain = field->type == BW_FIELD_WHOLE ? 1 : 1000;
    const double drawn = field->min + (field->max - field->min) * bw_random_share(random);
    return bw_test_format("%.9g", fmin(field->max, ceil(drawn * grain) / grain));
}

static bw_tables *loaded(bw_tables_def def)
{
    def.data_dir = bw_test_source("data");
    bw_tables *tables;
    bw_diagnostics problems = { 0 };
    bw_error err;
    const bool sound = bw_tables_load(&def, &tables, &problems);
    bw_diagnostics_to_error(&problems, &err);
    ck_assert_msg(sound, "%s", err.message);
    bw_diagnostics_free(&problems);
    return tables;
}

static bool stand_together(const char *const *sets, int32_t count)
{
    const bw_tables_def def = { bw_test_source("data"), .sets = sets, .set_count = count };
    bw_tables *tables;
    bw_diagnostics problems = { 0 };
    const bool sound = bw_tables_load(&def, &tables, &problems);
    bw_tables_destroy(tables);
    bw_diagnostics_free(&problems);
    return sound;
}

START_TEST(export_then_import_gives_the_same_tables)
{
    enum { CHANGES = 40 };
    bw_random random = bw_random_seeded((uint64_t)_i, 0);
    const bw_table_id table = (bw_table_id)(_i % BW_SHEET_TABLES);
    bw_tables *shipped = bw_test_tables(NULL);
    const char *sets[CHANGES];
    for (int32_t count = 0; count < CHANGES;) {
        const bw_setting *setting =
            &shipped->store->settings[bw_random_below(&random, shipped->store->setting_count)];
        const char *value = bw_starts_with(setting->name, bw_table_kinds[table].name)
                                ? random_value(setting, &random)
                                : NULL;
        if (!value)
            continue;
        sets[count] = bw_test_format("%s=%s", setting->name, value);
        count += table != BW_TABLE_WEAPONS || stand_together(sets, count + 1);
    }
    bw_tables *wanted = loaded((bw_tables_def){ .sets = sets, .set_count = CHANGES });
    bw_text csv = { 0 };
    bw_sheet_write(wanted, table, _i % 2, true, &csv);
    const char *pack = new_pack();
    const char *said = import(csv.chars, (size_t)csv.length, pack);
    ck_assert_msg(!strstr(said, "error:"), "%.900s", said);
    bw_tables *got = loaded((bw_tables_def){ .packs = &pack, .pack_count = 1 });
    ck_assert_int_eq(got->store->setting_count, wanted->store->setting_count);
    for (int32_t i = 0; i < got->store->setting_count; i++) {
        const bw_setting *setting = &got->store->settings[i];
        const bool same = bw_value_equal(setting->value, wanted->store->settings[i].value);
        const bool in_pack = bw_starts_with(setting->mark.file, pack);
        const bool needless = in_pack && table != BW_TABLE_SKILLS &&
                              bw_value_equal(setting->value, shipped->store->settings[i].value);
        if (!same || needless)
            ck_abort_msg("%s %s", setting->name, same ? "is no difference" : "came back changed");
    }
    bw_text_free(&csv);
    bw_tables_destroy(got);
    bw_tables_destroy(wanted);
    bw_tables_destroy(shipped);
}
END_TEST

void add_import_cases(Suite *suite)
{
    TCase *cases = bw_test_case(suite, "import");
    BW_TEST_ROWS(cases, sheets_are_read_as_spreadsheets_save_them, saved);
    BW_TEST_ROWS(cases, a_bad_sheet_is_explained_and_writes_nothing, refused);
    tcase_add_test(cases, a_point_that_may_group_is_queried);
    tcase_add_test(cases, an_import_loses_nothing_of_the_pack);
    tcase_add_test(cases, a_new_preset_holds_only_what_it_does_not_inherit);
    BW_TEST_ROWS(cases, no_text_is_exported_as_a_formula, texts);
    tcase_add_loop_test(cases, export_then_import_gives_the_same_tables, 0, 12);
}
