#include <jansson.h>
#include <regex.h>

#include "cases.h"

static const struct {
    const char *arguments[7];
    int status;
    const char *says; /**< On standard output if it succeeds, and otherwise on standard error. */
} runs[] = {
    { { "new", "--help" }, 0, "brainworks new weapon zapper" },
    { { "new", "weapon" }, 2, "needs a KIND NAME" },
    { { "new", "wepon", "x" }, 2, "did you mean weapon?" },
    { { "new", "weapon", "../x" }, 2, "cannot be used as a name" },
    { { "new", "weapon", "rocket" }, 1, "already" },
    { { "new", "skill", "x", "--like", "por" }, 1, "--like pro" },
    { { "new", "preset", "pro" }, 1, "already" },
    { { "export", "weapon" }, 0, "weapon,kind,damage (points),reload (s)," },
    { { "export", "weapons", "--decimal-comma" }, 0, "\r\nrocket;projectile;100;0,8;" },
    { { "export", "rules" }, 2, "weapons, items or skills" },
    { { "import", "no/such.csv" }, 1, "cannot read no/such.csv" },
    { { "schema" }, 0, "#/definitions/weapons" },
    { { "show", "--changed", "--set", "weapons.bfg.damage=3" }, 0, "3 points (shipped: 100)" },
    { { "show", "--changed", "--json", "--set", "weapons.bfg.damage=100" }, 0, "{}" },
    { { "show", "--map", "crucibel" }, 1, "crucible" },
};

START_TEST(each_run_has_its_status_and_its_stream)
{
    const bw_test_process process = bw_test_start(runs[_i].arguments, BW_NONE);
    const bw_test_result result = bw_test_finish(&process);
    bw_assert_contains(runs[_i].status ? result.err : result.out, runs[_i].says);
    ck_assert_str_eq(runs[_i].status ? result.out : result.err, "");
    ck_assert_int_eq(result.status, runs[_i].status);
}
END_TEST

static const char *output_of(bw_test_result result)
{
    ck_assert_str_eq(result.err, "");
    ck_assert_int_eq(result.status, 0);
    return result.out;
}

START_TEST(new_things_play_at_once_and_are_never_overwritten)
{
    const char *pack = bw_test_format("%s/my pack", bw_test_folder());
    bw_assert_contains(output_of(bw_test_run("new", "pack", pack, NULL)),
                       bw_test_format("--pack '%s'", pack));
    ck_assert_str_eq(output_of(bw_test_run("show", "--changed", "--json", "--pack", pack, NULL)),
                     "{}\n");
    output_of(bw_test_run("new", "weapon", "Zap Gun", "--like", "bfg", "--pack", pack, NULL));
    output_of(bw_test_run("new", "skill", "mine", "--into", pack, NULL));
    const bw_test_result match = bw_test_run("match", "--pack", pack, "--bots", "mine:4",
                                             "--minutes", "0.3", "--json", NULL);
    json_t *result = json_loads(match.out, 0, NULL);
    int shots = 0;
    ck_assert_int_eq(json_unpack(result, "{s:{s:{s:i}}}", "weapons", "zap_gun", "shots", &shots),
                     0);
    ck_assert_int_gt(shots, 0);
    json_decref(result);
    const char *file = bw_test_write(pack, "skills/mine.ini", "inherits = pro\n");
    ck_assert_int_eq(bw_test_run("new", "skill", "Mine", "--into", pack, NULL).status, 1);
    ck_assert_int_eq(bw_test_run("new", "pack", pack, NULL).status, 1);
    ck_assert_int_eq(bw_test_run("export", "skills", "--out", file, NULL).status, 1);
    ck_assert_str_eq(bw_test_read(file), "inherits = pro\n");
}
END_TEST

START_TEST(a_sheet_of_the_pack_can_undo_its_changes)
{
    const char *pack = bw_test_folder();
    const char *file = bw_test_write(pack, "weapons/rocket.yaml", "damage: 7\n");
    const char *bfg = bw_test_write(pack, "weapons/bfg.yaml", "enabled: no\n");
    const char *sheet =
        bw_test_write(pack, "w.csv", "weapon,damage,enabled\nrocket,100\nbfg,9,yes\n");
    bw_assert_contains(output_of(bw_test_run("import", sheet, "--pack", pack, "--dry-run", NULL)),
                       "weapons.rocket.damage: 7 \u2192 100\n");
    ck_assert_str_eq(bw_test_read(file), "damage: 7\n");
    output_of(bw_test_run("import", sheet, "--pack", pack, NULL));
    ck_assert_str_eq(bw_test_read(file), "damage: 100\n");
    ck_assert_str_eq(bw_test_read(bfg), "enabled: true\ndamage: 9\n");
}
END_TEST

START_TEST(the_shipped_tables_are_not_written_in)
{
    /* A dry run, so that a failure of this test harms nothing. */
    const bw_test_result result =
        bw_test_run("import", bw_test_source("tests/fixtures/sheets/weapons.csv"), "--dry-run",
                    "--into", bw_test_source("data/packs/new"), NULL);
    bw_assert_contains(result.err, "part of the shipped tables");
}
END_TEST

START_TEST(show_includes_the_values_of_one_map)
{
    const char *pack = bw_test_folder();
    bw_test_write(pack, "maps/crucible/weapons/rocket.yaml", "damage: 7\n");
    bw_assert_contains(
        output_of(bw_test_run("show", "--changed", "--pack", pack, "--map", "crucible", NULL)),
        "damage = 7 points");
    bw_assert_contains(output_of(bw_test_run("show", "weapons.rocket.damage", "--pack", pack,
                                             "--map", "cloister", NULL)),
                       "damage = 100 points");
}
END_TEST

START_TEST(changes_are_shown_against_the_shipped_values_of_that_mode)
{
    const char *pack = bw_test_folder();
    bw_test_write(pack, "weapons/machinegun.yaml",
                  bw_test_read(bw_test_source("data/weapons/machinegun.yaml")));
    json_t *changed = json_loads(output_of(bw_test_run("show", "--changed", "--json", "--mode",
                                                       "tdm", "--pack", pack, NULL)),
                                 0, NULL);
    double shipped = 0;
    ck_assert_int_eq(
        json_unpack(changed, "{s:{s:F}}", "weapons.machinegun.damage", "shipped", &shipped), 0);
    ck_assert_double_eq(shipped, 5);
    json_decref(changed);
    ck_assert_str_eq(output_of(bw_test_run("show", "--changed", "--json", "--mode", "tdm", NULL)),
                     "{}\n");
}
END_TEST

static const struct {
    const char *key, *text;
    bool fits;
} spellings[] = {
    { "reload", "800ms", true }, { "reload", "0,8 S", true }, { "reload", "25%", false },
    { "bounce", "25 %", true },  { "bounce", "fast", false }, { "speed", "900 units/s", true },
    { "kind", "Melee", true },   { "kind", "mele", false },   { "enabled", "off", true },
};

START_TEST(the_schema_admits_values_as_people_write_them)
{
    json_t *schema = json_loads(output_of(bw_test_run("schema", "weapons", NULL)), 0, NULL);
    json_t *forms = json_object_get(
        json_object_get(json_object_get(schema, "properties"), spellings[_i].key), "anyOf");
    const char *pattern = json_string_value(
        json_object_get(json_array_get(forms, json_array_size(forms) - 1), "pattern"));
    regex_t compiled;
    ck_assert_int_eq(regcomp(&compiled, pattern, REG_EXTENDED), 0);
    ck_assert_int_eq(regexec(&compiled, spellings[_i].text, 0, NULL, 0) == 0, spellings[_i].fits);
    regfree(&compiled);
    json_decref(schema);
}
END_TEST

void add_command_cases(Suite *suite)
{
    TCase *cases = bw_test_case(suite, "commands");
    BW_TEST_ROWS(cases, each_run_has_its_status_and_its_stream, runs);
    tcase_add_test(cases, new_things_play_at_once_and_are_never_overwritten);
    tcase_add_test(cases, a_sheet_of_the_pack_can_undo_its_changes);
    tcase_add_test(cases, the_shipped_tables_are_not_written_in);
    tcase_add_test(cases, show_includes_the_values_of_one_map);
    tcase_add_test(cases, changes_are_shown_against_the_shipped_values_of_that_mode);
    BW_TEST_ROWS(cases, the_schema_admits_values_as_people_write_them, spellings);
}
