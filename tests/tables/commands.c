#include <fcntl.h>
#include <jansson.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cases.h"

static const struct {
    const char *arguments[6];
    int status;
    const char *says; /**< On standard output if it succeeds, and otherwise on standard error. */
} runs[] = {
    { { NULL }, 0, "Usage: brainworks COMMAND" },
    { { "help", "show" }, 0, "Usage: brainworks show [NAME]" },
    { { "check", "-h" }, 0, "--pack NAME|DIR" },
    { { "--version" }, 0, "brainworks " BW_VERSION },
    { { "check" }, 0, "The tables have no errors" },
    { { "show", "Weapons.Rocket.Reload" }, 0, "weapons.rocket.reload = 800ms\n    Time from" },
    { { "--set=weapons.bfg.damage=3", "show", "weapons.bfg" }, 0, "damage = 3 points" },
    { { "show", "rocket.damage" }, 1, "did you mean weapons.rocket.damage?" },
    { { "show", "weapons.rokcet" }, 1, "did you mean weapons.rocket?" },
    { { "show", "--json", "--pack", "no/such" }, 1, "no pack folder \"no/such\"" },
    { { "check", "--set", "weapons.rocket.reload=800" }, 1, "1 error to fix" },
    { { "chekc" }, 2, "did you mean check?" },
    { { "\x1B[2J" }, 2, "unknown command ?[2J" },
    { { "--json" }, 2, "name a command" },
    { { "check", "--pakc", "x" }, 2, "did you mean --pack?" },
    { { "check", "--pack", "--json" }, 2, "--pack needs a value" },
    { { "check", "--json=1" }, 2, "takes no value" },
    { { "check", "--set", "damage" }, 2, "NAME=VALUE" },
    { { "show", "--seed", "1" }, 2, "belongs after \"brainworks match\"" },
    { { "check", "mypack" }, 2, "check --pack mypack" },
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

static json_t *parsed(bw_test_result result, int status)
{
    ck_assert_int_eq(result.status, status);
    json_error_t error;
    json_t *value = json_loads(result.out, JSON_REJECT_DUPLICATES, &error);
    ck_assert_msg(value != NULL, "%s", error.text);
    return value;
}

static void expect_shown(json_t *all, const char *name, double value, const char *unit,
                         const char *place)
{
    double number = 0;
    const char *shown_unit = "";
    const char *file = "";
    int line = 0;
    ck_assert_int_eq(json_unpack(all, "{s:{s:F, s:s, s:s, s:i}}", name, "value", &number, "unit",
                                 &shown_unit, "file", &file, "line", &line),
                     0);
    ck_assert_double_eq(number, value);
    ck_assert_str_eq(shown_unit, unit);
    bw_assert_contains(bw_test_format("%s:%d", file, line), place);
}

START_TEST(show_gives_seconds_fractions_and_places)
{
    bw_test_write(getenv("XDG_DATA_HOME"), "brainworks/packs/mine/weapons/rocket.yaml",
                  "\nreload: 250ms\nself_damage: 7%");
    json_t *all = parsed(bw_test_run("show", "--json", "--pack", "mine", "--set",
                                     "skills.base.momentum.item=30%", NULL),
                         0);
    expect_shown(all, "weapons.rocket.reload", 0.25, "s", "mine/weapons/rocket.yaml:2");
    expect_shown(all, "weapons.rocket.self_damage", 0.07, "share", "mine/weapons/rocket.yaml:3");
    expect_shown(all, "weapons.rocket.damage", 100, "points", "data/weapons/rocket.yaml:");
    expect_shown(all, "skills.base.momentum.item", 0.3, "share", "--set:0");
    json_decref(all);
}
END_TEST

START_TEST(show_prefers_a_whole_name_to_a_prefix)
{
    const char *rocket = bw_test_run("show", "items.rocket", NULL).out;
    bw_assert_contains(rocket, "items.rocket.amount");
    ck_assert_ptr_null(strstr(rocket, "items.rockets"));
    json_t *splash = parsed(bw_test_run("show", "weapons.rocket.splash_", "--json", NULL), 0);
    ck_assert_ptr_nonnull(json_object_get(splash, "weapons.rocket.splash_radius"));
    ck_assert_ptr_null(json_object_get(splash, "weapons.rocket.damage"));
    json_decref(splash);
}
END_TEST

START_TEST(a_new_preset_has_changed_only_what_it_does_not_inherit)
{
    const char *pack = bw_test_folder();
    bw_test_write(pack, "skills/sleepy.ini", "inherits = pro\n[perception]\nreaction_time = 1s");
    const char *out = bw_test_run("show", "--changed", "--pack", pack, NULL).out;
    bw_assert_contains(out, "skills.sleepy.inherits = pro");
    bw_assert_contains(out, "skills.sleepy.perception.reaction_time = 1s");
    ck_assert_ptr_null(strstr(out, "field_of_view"));
}
END_TEST

START_TEST(check_lists_problems_as_json)
{
    static const char *const files[] = { "\nknockback: 10", "\nknockback: x\xE9" };
    const char *pack = bw_test_folder();
    const char *path = bw_test_write(pack, "weapons/rocket.yaml", files[_i]);
    const bw_test_result result = bw_test_run("check", "--json", "--pack", pack, NULL);
    json_t *got = parsed(result, _i);
    int ok = 0;
    int line = 0;
    int column = 0;
    const char *severity = "";
    const char *file = "";
    ck_assert_int_eq(json_unpack(got, "{s:b, s:[{s:s, s:s, s:i, s:i}!]}", "ok", &ok, "problems",
                                 "severity", &severity, "file", &file, "line", &line, "column",
                                 &column),
                     0);
    ck_assert_int_eq(ok, !_i);
    const char *want = bw_test_format("%s:2:12: %s", path, _i ? "error" : "warning");
    ck_assert_str_eq(bw_test_format("%s:%d:%d: %s", file, line, column, severity), want);
    bw_assert_contains(result.err, want);
    json_decref(got);
}
END_TEST

START_TEST(a_result_that_cannot_be_written_is_a_failure)
{
    const int unwritable = open(bw_test_write(bw_test_folder(), "out", ""), O_RDONLY);
    const bw_test_process process = bw_test_start((const char *[]){ "check", NULL }, unwritable);
    const bw_test_result result = bw_test_finish(&process);
    close(unwritable);
    ck_assert_int_eq(result.status, 1);
    bw_assert_contains(result.err, "cannot write the result");
}
END_TEST

void add_command_cases(Suite *suite)
{
    TCase *tcase = bw_test_case(suite, "commands");
    BW_TEST_ROWS(tcase, each_run_has_its_status_and_its_stream, runs);
    tcase_add_test(tcase, show_gives_seconds_fractions_and_places);
    tcase_add_test(tcase, show_prefers_a_whole_name_to_a_prefix);
    tcase_add_test(tcase, a_new_preset_has_changed_only_what_it_does_not_inherit);
    tcase_add_loop_test(tcase, check_lists_problems_as_json, 0, 2);
    tcase_add_test(tcase, a_result_that_cannot_be_written_is_a_failure);
}
