/* Flags, results and refusals. */
#include "suite.h"

static const char *text_at(const json_t *object, const char *key)
{
    const char *text = json_string_value(json_object_get(object, key));
    ck_assert_msg(text, "no text at %s", key);
    return text;
}

START_TEST(the_json_has_the_keys_that_scripts_rely_on)
{
    json_t *results =
        results_of(bw_test_run("match", "--map", cell_map(), "--bots", "pro, novice:2", "--minutes",
                               "0.5", "--seed", "7", "--json", NULL));
    ck_assert_str_eq(text_at(results, "map"), "cell");
    ck_assert_double_eq(number_at(results, "seed"), 7);
    ck_assert_double_eq(number_at(results, "seconds"), 30);
    ck_assert_double_eq(number_at(results, "reloads"), 0);

    const json_t *players = json_object_get(results, "players");
    ck_assert_uint_eq(json_array_size(players), 3);
    ck_assert_str_eq(text_at(json_array_get(players, 0), "skill"), "pro");
    ck_assert_str_eq(text_at(json_array_get(players, 2), "skill"), "novice");
    ck_assert_str_ne(text_at(json_array_get(players, 1), "name"),
                     text_at(json_array_get(players, 2), "name"));
    static const char *const player_keys[] = { "score",        "kills",   "deaths",
                                               "world_deaths", "pickups", "stalled_share" };
    for (int32_t i = 0; i < BW_COUNT(player_keys); i++)
        ck_assert_double_ge(total_of(results, player_keys[i]), 0);

    const json_t *unused = json_object_get(json_object_get(results, "weapons"), "railgun");
    static const char *const weapon_keys[] = { "shots", "hits", "damage", "kills" };
    for (int32_t i = 0; i < BW_COUNT(weapon_keys); i++)
        ck_assert_double_eq(number_at(unused, weapon_keys[i]), 0);
    json_decref(results);
}
END_TEST

START_TEST(commentary_from_a_pack_is_added_and_changes_nothing_else)
{
    const char *pack = bw_test_folder();
    bw_test_write(pack, "commentary/hello.yaml",
                  "when: { variable: age, at_least: 0.5 }\nlines: { first: \"<b>%s {name}\" }\n");
    json_t *plain = results_of(
        bw_test_run("match", "--map", cell_map(), "--bots=pro:2", "--minutes=0.2", "--json", NULL));
    json_t *called =
        results_of(bw_test_run("match", "--map", cell_map(), "--bots=pro:2", "--minutes=0.2",
                               "--json", "--commentary", "--pack", pack, NULL));
    const json_t *remark = json_array_get(json_object_get(called, "commentary"), 0);
    ck_assert_str_eq(text_at(remark, "call"), "hello");
    ck_assert_str_eq(text_at(remark, "player"), "Anvil");
    ck_assert_str_eq(text_at(remark, "text"), "<b>%s Anvil");
    ck_assert_double_eq_tol(number_at(remark, "seconds"), 0.5, 0.06);
    json_object_del(called, "commentary");
    ck_assert(json_equal(plain, called));
    json_decref(plain);
    json_decref(called);
}
END_TEST

START_TEST(a_duel_seats_two_unasked)
{
    json_t *results = results_of(bw_test_run("match", "--map", cell_map(), "--mode", "duel",
                                             "--minutes", "0.1", "--json", NULL));
    ck_assert_str_eq(text_at(results, "mode"), "duel");
    ck_assert_uint_eq(json_array_size(json_object_get(results, "players")), 2);
    json_decref(results);
}
END_TEST

START_TEST(a_slash_divides_the_teams)
{
    json_t *results =
        results_of(bw_test_run("match", "--map", cell_map(), "--mode", "tdm", "--bots",
                               "pro:2/novice", "--minutes", "0.5", "--json", NULL));
    const json_t *players = json_object_get(results, "players");
    ck_assert_str_eq(text_at(json_array_get(players, 1), "team"), "red");
    ck_assert_str_eq(text_at(json_array_get(players, 2), "team"), "blue");
    const json_t *red = json_object_get(json_object_get(results, "teams"), "red");
    ck_assert_double_gt(number_at(red, "score"), 0);
    ck_assert_double_eq(number_at(red, "score"),
                        number_at(json_array_get(players, 0), "score") +
                            number_at(json_array_get(players, 1), "score"));
    json_decref(results);
}
END_TEST

START_TEST(a_tie_goes_to_overtime_on_the_built_in_flag_map)
{
    const bw_test_result run = bw_test_run("match", "--mode", "ctf", "--minutes", "0.05", "--set",
                                           "rules.scoring.overtime=1s", NULL);
    bw_assert_contains(run.out, "Capture the flag on bastions, 0:04 played");
    bw_assert_contains(run.out, "Blue team: 0");
}
END_TEST

START_TEST(a_map_without_flags_is_refused)
{
    const bw_test_result run = bw_test_run("match", "--mode", "ctf", "--map", cell_map(), NULL);
    ck_assert_int_eq(run.status, 1);
    bw_assert_contains(run.err, "cell has no red flag");
}
END_TEST

START_TEST(a_modes_overrides_hold_in_it_alone_and_are_checked)
{
    const char *pack = bw_test_folder();
    bw_test_write(pack, "modes/ctf/weapons/rocket.yaml", "damage: 61\n");
    bw_assert_contains(
        bw_test_run("show", "weapons.rocket.damage", "--pack", pack, "--mode", "ctf", NULL).out,
        "= 61");
    bw_assert_contains(bw_test_run("show", "weapons.rocket.damage", "--pack", pack, NULL).out,
                       "= 100");
    bw_test_write(pack, "modes/ctf/weapons/rocket.yaml", "damge: 61\n");
    const bw_test_result run = bw_test_run("check", "--pack", pack, NULL);
    ck_assert_int_eq(run.status, 1);
    bw_assert_contains(run.err, "damge");
    bw_test_write(pack, "modes/cft/rules.yaml", "scoring: { limit: 1 }\n");
    bw_assert_contains(bw_test_run("check", "--pack", pack, NULL).err, "which mode");
}
END_TEST

static const struct {
    const char *flag, *value;
    int status;
    const char *cause, *remedy;
} refusals[] = {
    { "--map", "crucibel", 1, "crucibel", "crucible" },
    { "--map", "nowhere/lost.bsp", 1, "nowhere/lost.bsp", "" },
    { "--bots", "avrage:4", 1, "avrage", "average" },
    { "--set", "weapons.rocket.damge=1", 1, "damge", "damage" },
    { "--minuts", "1", 2, "--minuts", "--minutes" },
    { "--minutes", "0", 2, "--minutes", "0.001" },
    { "--minutes", "soon", 2, "soon", "--minutes" },
    { "--seed", "-1", 2, "--seed", "whole number" },
    { "--mode", "dual", 2, "dual", "duel" },
    { "--bots", "pro:0", 2, "pro:0", "pro:4" },
    { "--bots", "pro,,novice", 2, "missing", "pro,novice" },
    { "--bots", "pro/novice", 2, "teams", "the mode ffa has none" },
    { "--bots", "pro/pro/pro", 2, "two teams", "pro:4/average:4" },
    { "--bots", "pro:60,novice:5", 2, "--bots", "at most 64" },
};

START_TEST(bad_input_is_refused_with_its_cause_and_a_remedy)
{
    const bw_test_result run = bw_test_run("match", refusals[_i].flag, refusals[_i].value, NULL);
    ck_assert_msg(run.status == refusals[_i].status, "%s %s: status %d", refusals[_i].flag,
                  refusals[_i].value, run.status);
    bw_assert_contains(run.err, refusals[_i].cause);
    bw_assert_contains(run.err, refusals[_i].remedy);
    ck_assert_str_eq(run.out, "");
}
END_TEST

START_TEST(a_damaged_map_is_named)
{
    const char *path = bw_test_write(bw_test_folder(), "torn.bsp", "IBSP.");
    const bw_test_result run = bw_test_run("match", "--map", path, NULL);
    ck_assert_int_eq(run.status, 1);
    bw_assert_contains(run.err, "torn");
}
END_TEST

START_TEST(a_duel_of_three_is_refused)
{
    const bw_test_result run = bw_test_run("match", "--mode", "duel", "--bots", "pro:3", NULL);
    ck_assert_int_eq(run.status, 2);
    bw_assert_contains(run.err, "two bots");
}
END_TEST

void add_command_tests(Suite *suite)
{
    TCase *tcase = bw_test_case(suite, "command");
    tcase_add_test(tcase, the_json_has_the_keys_that_scripts_rely_on);
    tcase_add_test(tcase, commentary_from_a_pack_is_added_and_changes_nothing_else);
    tcase_add_test(tcase, a_duel_seats_two_unasked);
    BW_TEST_ROWS(tcase, bad_input_is_refused_with_its_cause_and_a_remedy, refusals);
    tcase_add_test(tcase, a_slash_divides_the_teams);
    tcase_add_test(tcase, a_tie_goes_to_overtime_on_the_built_in_flag_map);
    tcase_add_test(tcase, a_map_without_flags_is_refused);
    tcase_add_test(tcase, a_modes_overrides_hold_in_it_alone_and_are_checked);
    tcase_add_test(tcase, a_damaged_map_is_named);
    tcase_add_test(tcase, a_duel_of_three_is_refused);
}
