/* `ladder`, `sweep` and `tune`, as they are typed. */
#include <signal.h>

#include "../suite.h"
#include "base/file.h"

static const json_t *row(const json_t *result, const char *list, size_t index)
{
    const json_t *found = json_array_get(json_object_get(result, list), index);
    ck_assert_msg(found, "no %s[%zu]", list, index);
    return found;
}

static double number(const json_t *object, const char *key)
{
    ck_assert_msg(json_is_number(json_object_get(object, key)), "no number %s", key);
    return json_number_value(json_object_get(object, key));
}

static const char *text(const json_t *object, const char *key)
{
    return json_string_value(json_object_get(object, key));
}

START_TEST(ladder_places_a_new_preset_and_calls_a_tie)
{
    const char *pack = bw_test_folder();
    bw_test_write(pack, "skills/twin.ini", "inherits = pro\n");
    json_t *result = json_of(bw_test_run("ladder", pit_flag(), "--pack", pack, "--minutes=0.5",
                                         "--bots=novice,pro,twin", "--anchor=pro", "--matches=24",
                                         "--json", NULL));
    const json_t *last = row(result, "ratings", 2);
    ck_assert_str_eq(text(last, "skill"), "novice");
    ck_assert_double_lt(number(last, "low"), number(last, "elo"));
    ck_assert_double_lt(number(last, "high"), 1500);
    ck_assert_double_eq(number(last, "wins") + number(last, "draws") + number(last, "losses"), 16);
    ck_assert_double_eq(number(row(result, "ratings", 1), "rank"), 1);
    const char *sentence = json_string_value(row(result, "verdict", 0));
    bw_assert_contains(sentence, "The new preset twin");
    bw_assert_contains(sentence, "tied with pro");
    bw_assert_contains(sentence, "above novice");
    json_decref(result);
}
END_TEST

START_TEST(sweep_charts_a_setting_with_units)
{
    json_t *result =
        json_of(bw_test_run("sweep", "weapons.railgun.reload=200ms..9s", pit_flag(), "--steps=2",
                            "--bots=pro:3", "--minutes=0.5", "--matches=12", "--json", NULL));
    ck_assert_str_eq(text(json_object_get(result, "outcome"), "name"),
                     "weapons.railgun.kill_share");
    const json_t *quick = row(result, "points", 0), *slow = row(result, "points", 1);
    ck_assert_double_eq(json_number_value(row(quick, "values", 0)), 0.2);
    ck_assert_str_eq(json_string_value(row(slow, "texts", 0)), "9s");
    ck_assert_double_gt(number(quick, "low"), number(slow, "high"));
    bw_assert_contains(json_string_value(row(result, "verdict", 0)), "falls from");
    json_decref(result);
}
END_TEST

START_TEST(sweep_gives_no_verdict_until_every_point_has_an_interval)
{
    const bw_test_result run = bw_test_run("sweep", "weapons.railgun.damage=50..150", pit_flag(),
                                           "--steps=3", "--minutes=0.2", "--matches=5", NULL);
    bw_assert_contains(run.out,
                       "no verdict yet: the 3 points share the matches, and need at least 6");
}
END_TEST

static const struct {
    const char *words[4];
    bool splits;
} studies[] = {
    { { "ladder", "--bots=pro,2.5,casual", "--seed=2", "--anchor=casual" }, true },
    { { "sweep", "weapons.rocket.damage=1..99", "weapons.railgun.damage=9..200", "--steps=2" },
      true },
    { { "sweep", "skills.pro.perception.reaction_time=0.1..1", "--steps=3", "--seed=2" }, true },
    { { "tune", "skills.pro.perception.reaction_time", "--goal=1600", "--dry-run" }, false },
};

static double most_damage_unseen(const char *set)
{
    json_t *result =
        json_of(bw_test_run("sweep", "weapons.rocket.damage=1..2", "--outcome=bfg.damage", set,
                            pit_flag(), "--matches=6", "--minutes=0.05", "--json", NULL));
    ck_assert_double_eq(number(row(result, "points", 0), "value"), 0);
    const double high = number(row(result, "points", 0), "high");
    json_decref(result);
    return high;
}

START_TEST(damage_that_was_never_seen_is_known_no_better_than_one_hit)
{
    ck_assert_double_eq_tol(most_damage_unseen("--set=weapons.bfg.damage=1000") /
                                most_damage_unseen("--set=weapons.bfg.damage=100"),
                            10, 0.01);
}
END_TEST

START_TEST(results_depend_on_neither_threads_nor_shards)
{
    const char *const *words = studies[_i].words;
    const char *map = pit_flag(), *matches = studies[_i].splits ? "--matches=12" : "--matches=64";
#define STUDY(...) \
    bw_test_run(words[0], words[1], words[2], words[3], map, "--minutes=0.1", matches, __VA_ARGS__)
    const char *whole = STUDY("--jobs=1", NULL).out;
    bw_assert_contains(whole, "To repeat: brainworks");
    ck_assert_str_eq(STUDY("--jobs=5", NULL).out, whole);
    if (studies[_i].splits) {
        const char *folder = bw_test_folder();
        const char *first = bw_test_write(folder, "1", STUDY("--shard=1/2", NULL).out);
        const char *second = bw_test_write(folder, "2", STUDY("--shard=2/2", NULL).out);
        ck_assert_str_eq(bw_test_run("merge", second, first, NULL).out, whole);
        bw_assert_contains(bw_test_run("merge", second, first, "--csv", NULL).out, ",low,high,");
    }
}
END_TEST

static const char own_text[] = "# Mine.\r\ndamage: 100 # too much?\r\npierce: 2\r\n";

START_TEST(tune_writes_its_values_among_the_users_text)
{
    const char *pack = bw_test_folder();
    const char *path = bw_test_write(pack, "weapons/railgun.yaml", own_text);
    json_t *result = json_of(bw_test_run("tune", "weapons.railgun.damage=1..100", "--goal=0%",
                                         "--within=10%", "--pack", pack, pit_flag(), "--bots=pro:3",
                                         "--minutes=0.25", "--matches=90", "--json", NULL));
    const json_t *best = json_object_get(result, "best");
    ck_assert(json_is_true(json_object_get(best, "confirmed")));
    ck_assert_double_lt(json_number_value(row(best, "values", 0)), 100);
    ck_assert_str_eq(bw_test_read(path),
                     bw_test_format("# Mine.\r\ndamage: %s # too much?\r\npierce: 2\r\n",
                                    json_string_value(row(best, "texts", 0))));
    json_decref(result);
}
END_TEST

START_TEST(tune_starts_from_the_pack_that_it_would_write_in)
{
    const char *pack = bw_test_folder();
    bw_test_write(pack, "weapons/railgun.yaml", "damage: 77\n");
    const bw_test_result run =
        bw_test_run("tune", "weapons.railgun.damage", "--goal=25%", "--into", pack, pit_flag(),
                    "--minutes=0.01", "--matches=2", "--json", _i ? "--dry-run" : NULL, NULL);
    json_t *result = json_loads(run.out, 0, NULL);
    ck_assert_double_eq(number(row(result, "knobs", 0), "now"), 77);
    json_decref(result);
}
END_TEST

START_TEST(tune_writes_nothing_when_the_goal_is_out_of_reach)
{
    const char *pack = bw_test_format("%s/new", bw_test_folder());
    const bw_test_result run =
        bw_test_run("tune", "weapons.railgun.damage=1..3", "--goal=railgun=90%", "--into", pack,
                    pit_flag(), "--bots=pro:3", "--minutes=0.25", "--matches=60", NULL);
    ck_assert_int_eq(run.status, 1);
    bw_assert_contains(run.out, "out of reach");
    bw_assert_contains(run.out, "The nearest is weapons.railgun.damage = ");
    ck_assert(!bw_is_folder(pack));
}
END_TEST

/* Rounds this short stand for a slow machine, or an outcome that varies much. */
START_TEST(tune_goes_on_until_it_has_an_answer_unless_given_a_limit)
{
    const bw_test_result run = bw_test_run("tune", "weapons.railgun.damage=1..100", "--goal=0%",
                                           "--within=5%", "--dry-run", pit_flag(), "--bots=pro:3",
                                           "--minutes=1", "--set=lab.tune.round_time=10ms",
                                           "--jobs=1", "--json", _i ? "--budget=0.01" : NULL, NULL);
    ck_assert_int_eq(run.status, _i);
    bw_assert_contains(run.out, _i ? "\"status\": \"unfinished\"" : "\"confirmed\": true");
}
END_TEST

/* The first range ends at 100 s, and an armour that returns after that is taken six times. */
START_TEST(tune_reaches_a_slow_respawn_under_default_flags)
{
    json_t *result =
        json_of(bw_test_run("tune", "items.yellow_armour.respawn", "--goal=0.1", "--dry-run",
                            pit_flag(), "--bots=average:2", "--within=0.05", "--json", "--report",
                            bw_test_format("%s/tune.html", bw_test_folder()), NULL));
    ck_assert_str_eq(json_string_value(json_object_get(result, "status")), "met");
    ck_assert_double_gt(json_number_value(row(json_object_get(result, "best"), "values", 0)), 500);
    json_decref(result);
}
END_TEST

START_TEST(tune_calls_nothing_out_of_reach_before_it_has_tried_both_ends)
{
    const bw_test_result run =
        bw_test_run("tune", "items.yellow_armour.respawn", "--goal=20", "--dry-run", pit_flag(),
                    "--bots=average:2", "--matches=4", "--json", NULL);
    bw_assert_contains(run.out, "\"status\": \"unfinished\"");
}
END_TEST

START_TEST(an_interrupted_tune_reports_and_writes_nothing)
{
    const char *pack = bw_test_folder();
    const char *path = bw_test_write(pack, "weapons/railgun.yaml", own_text);
    const bw_test_process process =
        bw_test_start((const char *const[]){ "tune", "weapons.railgun.damage", "--goal=30%",
                                             "--into", pack, pit_flag(), "--json", NULL },
                      BW_NONE);
    bw_test_await(process.err_path, "its other changes are in play");
    ck_assert_int_eq(kill(process.id, SIGINT), 0);
    bw_assert_contains(bw_test_finish(&process).out, "\"stopped\": \"interrupt\"");
    ck_assert_str_eq(bw_test_read(path), own_text);
}
END_TEST

static const struct {
    const char *setting, *flag, *outcome;
} outcomes[] = {
    { "items.quad.respawn=1..2", "--seed=1", "items.quad.pickups_per_minute" },
    { "items.rocket.respawn=1..2", "--outcome=railgun", "items.railgun.pickups_per_minute" },
    { "weapons.rocket.damage=1..2", "--outcome=Railgun.Accuracy", "weapons.railgun.accuracy" },
    { "skills.pro.view.slip=1%..2%", "--seed=1", "skills.pro.rating" },
    { "skills.pro.view.slip=1%..2%", "--bots=Pro,1", "skills.pro.kill_share" },
    { "skills.base.view.slip=1%..2%", "--seed=1", "match.kills_per_minute" },
    { "weapons.rocket.damage=1..2", "--outcome=pace", "match.kills_per_minute" },
};

START_TEST(the_outcome_suits_the_setting)
{
    const bw_test_result run =
        bw_test_run("sweep", outcomes[_i].setting, outcomes[_i].flag, pit_flag(), "--steps=2",
                    "--matches=2", "--minutes=0.01", "--csv", NULL);
    bw_assert_contains(run.out, outcomes[_i].outcome);
}
END_TEST

static const struct {
    const char *words[4], *says;
} refusals[] = {
    { { "ladder", "--bots=pro,snipper" }, "did you mean sniper?" },
    { { "ladder", "--bots=pro" }, "at least two" },
    { { "ladder", "--bots=pro:2,novice" }, "twice" },
    { { "ladder", "--bots=pro,novice", "--anchor=expert" }, "does not play" },
    { { "ladder", "--matches=3" }, "must be even" },
    { { "sweep", "weapons.rocket.damge=1..2" }, "did you mean weapons.rocket.damage?" },
    { { "sweep", "rocket.damage=1..2" }, "did you mean weapons.rocket.damage?" },
    { { "sweep", "weapons.rocket.damage" }, "needs a range" },
    { { "sweep", "weapons.rocket.damage=50-100" }, "is not a range" },
    { { "sweep", "weapons.rocket.damage=9..5" }, "did you mean 5..9?" },
    { { "sweep", "weapons.rocket.reload=1s..1000ms" }, "the same" },
    { { "sweep", "weapons.rocket.reload=400..900ms" }, "did you mean 400ms?" },
    { { "sweep", "weapons.rocket.kind=1..2" }, "not a number" },
    { { "sweep", "weapons.rocket.damage=1..2", "weapons.rocket.damage=3..4" }, "twice" },
    { { "sweep", "a=1..2", "b=1..2", "c=1..2" }, "at most 2" },
    { { "sweep", "weapons.rocket.damage=1..2", "--outcome=rocket.acuracy" }, "rocket.accuracy?" },
    { { "sweep", "weapons.rocket.damage=1..2", "--outcome=pro.kill_share" }, "pro does not play" },
    { { "tune", "weapons.railgun.damage" }, "needs a --goal" },
    { { "tune", "weapons.railgun.damage", "--goal=25" }, "did you mean 25%?" },
    { { "tune", "weapons.railgun.damage", "--goal=railgnu=25%" }, "did you mean railgun?" },
    { { "tune", "weapons.railgun.damage", "--goal=rating=1600" }, "preset whose" },
    { { "tune", "weapons.railgun.damage", "--goal=25%", "--within=0" }, "above zero" },
    { { "tune", "weapons.railgun.damage", "--goal=25%", "--into=instagib" }, "shipped" },
    { { "tune", "skills.pro.view.slip", "--goal=25%" }, "not a share" },
};

START_TEST(a_mistake_is_named_before_anything_is_played)
{
    const char *const *words = refusals[_i].words;
    const bw_test_result run =
        bw_test_run(words[0], pit_flag(), words[1], words[2], words[3], NULL);
    ck_assert_int_ne(run.status, 0);
    ck_assert_str_eq(run.out, "");
    bw_assert_contains(run.err, refusals[_i].says);
}
END_TEST

void add_experiment_tests(Suite *suite)
{
    TCase *tests = bw_test_case(suite, "experiments");
    tcase_add_test(tests, ladder_places_a_new_preset_and_calls_a_tie);
    tcase_add_test(tests, sweep_charts_a_setting_with_units);
    tcase_add_test(tests, sweep_gives_no_verdict_until_every_point_has_an_interval);
    tcase_add_test(tests, damage_that_was_never_seen_is_known_no_better_than_one_hit);
    BW_TEST_ROWS(tests, results_depend_on_neither_threads_nor_shards, studies);
    tcase_add_test(tests, tune_writes_its_values_among_the_users_text);
    tcase_add_loop_test(tests, tune_starts_from_the_pack_that_it_would_write_in, 0, 2);
    tcase_add_test(tests, tune_writes_nothing_when_the_goal_is_out_of_reach);
    tcase_add_loop_test(tests, tune_goes_on_until_it_has_an_answer_unless_given_a_limit, 0, 2);
    tcase_add_test(tests, tune_reaches_a_slow_respawn_under_default_flags);
    tcase_add_test(tests, tune_calls_nothing_out_of_reach_before_it_has_tried_both_ends);
    tcase_add_test(tests, an_interrupted_tune_reports_and_writes_nothing);
    BW_TEST_ROWS(tests, the_outcome_suits_the_setting, outcomes);
    BW_TEST_ROWS(tests, a_mistake_is_named_before_anything_is_played, refusals);
}
