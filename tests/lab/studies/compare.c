/* `brainworks compare`, run as users run it. */
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "../suite.h"
#include "base/number.h"

#define COMPARE(...) bw_test_run("compare", pit_flag(), "--minutes=0.2", __VA_ARGS__, NULL)

static const char weak_gun[] = "--set=weapons.machinegun.damage=1";

static const json_t *at(const json_t *result, const char *group, const char *name, const char *key)
{
    const json_t *value =
        json_object_get(json_object_get(json_object_get(result, group), name), key);
    ck_assert_msg(value, "no %s.%s.%s", group, name, key);
    return value;
}

static double number(const json_t *object, const char *key)
{
    ck_assert_msg(json_is_number(json_object_get(object, key)), "no number at %s", key);
    return json_number_value(json_object_get(object, key));
}

static const char *text(const json_t *object, const char *key)
{
    return json_string_value(json_object_get(object, key));
}

START_TEST(a_weakened_weapon_is_called_and_the_run_repeats_on_other_threads)
{
    const char *map = pit_flag();
    const char *rough = "--set=lab.stopping.precision=100%";
    json_t *first = json_of(bw_test_run("compare", map, "--minutes=0.3", "--bots=pro:3", weak_gun,
                                        rough, "--at-most=100", "--jobs=1", "--json", NULL));
    ck_assert_str_eq(text(first, "stopped"), "clear");
    const json_t *share = at(first, "weapons", "machinegun", "kill_share");
    ck_assert_str_eq(text(share, "verdict"), "down");
    const double change = number(share, "after") - number(share, "before");
    ck_assert(number(share, "low") < change && change < number(share, "high"));
    ck_assert_double_lt(number(share, "high"), 0);

    const char *count = bw_test_format("%.0f", number(first, "matches"));
    bw_assert_contains(text(first, "repeat"), bw_test_format("--matches %s", count));
    json_t *again = json_of(bw_test_run("compare", map, "--minutes=0.3", "--bots=pro:3", weak_gun,
                                        rough, "--matches", count, "--jobs=5", "--json", NULL));
    json_object_set_new(again, "stopped", json_string("clear"));
    ck_assert(json_equal(first, again));
    json_decref(first);
    json_decref(again);
}
END_TEST

START_TEST(an_unclear_figure_whose_interval_leaves_out_zero_is_explained)
{
    /* Too few pairs for any verdict, and far too large a change for an interval to miss. */
    const char *out = COMPARE("--bots=pro:3", weak_gun, "--matches=5").out;
    bw_assert_contains(out, " unclear*");
    bw_assert_contains(out, "\n* The interval leaves out zero");
    bw_assert_contains(out, "\nIn short:\nToo few matches were played");
    ck_assert_ptr_null(strchr(COMPARE("--bots=pro:3", "--matches=2").out, '*'));
}
END_TEST

START_TEST(sides_share_seeds_unless_told_not_to)
{
    for (int unpaired = 0; unpaired < 2; unpaired++) {
        json_t *result =
            json_of(COMPARE("--bots=pro:2", "--set=weapons.bfg.damage=5", "--matches=2", "--json",
                            "--set=lab.items.contest_distance=0", unpaired ? "--unpaired" : NULL));
        const json_t *damage = at(result, "weapons", "machinegun", "damage_per_minute");
        ck_assert_int_eq(number(damage, "before") != number(damage, "after"), unpaired);
        const json_t *contest = at(result, "items", "railgun", "contested_share");
        ck_assert_double_eq(number(contest, "before"), 0);
        bw_assert_contains(json_string_value(json_array_get(json_object_get(result, "verdict"), 1)),
                           "try another --map: bfg");
        json_decref(result);
    }
}
END_TEST

START_TEST(a_change_of_nothing_is_said_without_playing)
{
    const char *pack = bw_test_folder();
    bw_test_write(pack, "weapons/rocket.yaml", "damage: 33\n");
    json_t *result = json_of(COMPARE("--base", pack, "--set=weapons.rocket.damage=33", "--json"));
    ck_assert_double_eq(number(result, "matches"), 0);
    ck_assert_str_eq(text(at(result, "weapons", "rocket", "kill_share"), "verdict"), "same");
    json_decref(result);
    bw_assert_contains(COMPARE("--base", pack, "--pack", pack).out, "alters no setting");
    bw_assert_contains(COMPARE("--base", pack, "--pack", pack).out, "no # comes before");
    bw_assert_contains(COMPARE("--base", pack, "--bots=pro", "--matches=1").out,
                       "damage: 33 \u2192 ");
}
END_TEST

START_TEST(an_edited_preset_is_given_seats)
{
    const bw_test_result run =
        COMPARE("--set=skills.pro.perception.reaction_time=1s", "--mode=duel", "--matches=1");
    bw_assert_contains(run.out, "The pro preset was edited, so it was given a seat");
    bw_assert_contains(run.out, "\n  pro ");
}
END_TEST

START_TEST(a_map_edited_in_a_pack_is_a_change)
{
    const char *base = bw_test_folder();
    const char *pack = bw_test_folder();
    bw_test_write(base, "maps/pit.yaml", pit_yaml);
    bw_test_write(
        pack, "maps/pit.yaml",
        bw_test_format("%s- { classname: weapon_bfg, origin: [256, 300, 24] }\n", pit_yaml));
    json_t *result =
        json_of(bw_test_run("compare", "--map=pit", "--base", base, "--pack", pack, "--bots=pro",
                            "--minutes=0.05", "--matches=1", "--json", NULL));
    ck_assert_str_eq(text(json_array_get(json_object_get(result, "changes"), 0), "name"),
                     "maps.pit");
    const json_t *idle = at(result, "items", "bfg", "idle_share");
    ck_assert(json_is_null(json_object_get(idle, "before")) && number(idle, "after") > 0);
    json_decref(result);
}
END_TEST

START_TEST(csv_has_the_figures_of_json_and_no_formula)
{
    const char *pack = bw_test_folder();
    bw_test_write(pack, "weapons/2_1.yaml",
                  bw_test_read(bw_test_source("data/weapons/machinegun.yaml")));
    json_t *result = json_of(COMPARE("--pack", pack, "--bots=pro:2", "--matches=2", "--json"));
    ck_assert_str_eq(json_string_value(at(result, "weapons", "2_1", "only")), "after");
    const json_t *held = at(result, "weapons", "2_1", "held_share");
    const char *csv = COMPARE("--pack", pack, "--bots=pro:2", "--matches=2", "--csv").out;
    bw_assert_contains(csv, bw_test_format("\nweapons,'2_1,held_share,0,%s,%s,%s,%s,unclear,",
                                           bw_number(number(held, "after")).chars,
                                           bw_number(number(held, "change")).chars,
                                           bw_number(number(held, "low")).chars,
                                           bw_number(number(held, "high")).chars));
    json_decref(result);
}
END_TEST

START_TEST(the_budget_cuts_even_one_long_match_short)
{
    const bw_test_result run = bw_test_run("compare", pit_flag(), weak_gun, "--bots=pro",
                                           "--minutes=10000", "--budget=0.05", NULL);
    bw_assert_contains(run.out, "Too few matches were played");
    bw_assert_contains(run.out, "Time ran out");
    ck_assert_str_eq(run.err, "");
}
END_TEST

START_TEST(a_terminal_shows_progress_and_an_interrupt_prints_what_is_known)
{
    const int screen = posix_openpt(O_RDWR | O_NOCTTY);
    ck_assert(screen >= 0 && grantpt(screen) == 0 && unlockpt(screen) == 0);
    const char *out = bw_test_write(bw_test_folder(), "out", "");
    const char *program = bw_test_program();
    const char *map = pit_flag();
    const pid_t child = fork();
    if (child == 0) {
        dup2(open(ptsname(screen), O_WRONLY | O_NOCTTY), STDERR_FILENO);
        dup2(open(out, O_WRONLY), STDOUT_FILENO);
        setenv("TERM", "xterm", 1);
        execl(program, program, "compare", map, weak_gun, "--bots=pro:2", "--minutes=0.05",
              "--matches=1000000", (char *)NULL);
        _exit(1);
    }
    char shown[4096] = "";
    while (!strstr(shown, " left; Ctrl-C stops")) {
        const ssize_t length = read(screen, shown, sizeof shown - 1);
        ck_assert_int_gt(length, 0);
        shown[length] = '\0';
    }
    kill(child, SIGINT);
    ck_assert_int_eq(bw_test_finish(&(bw_test_process){ child, out, out }).status, 0);
    bw_assert_contains(bw_test_read(out), "It was interrupted");
    close(screen);
}
END_TEST

START_TEST(watch_compares_again_on_each_save_and_outlasts_a_mistake)
{
    const char *pack = bw_test_folder();
    bw_test_write(pack, "weapons/rocket.yaml", "damage: 11\n");
    const bw_test_process process =
        bw_test_start((const char *const[]){ "compare", pit_flag(), "--pack", pack, "--watch",
                                             "--bots=pro", "--minutes=0.02", "--matches=1", NULL },
                      BW_NONE);
    bw_test_await(process.out_path, "\u2192 11");
    bw_test_write(pack, "weapons/rocket.yaml", "damadge: 22\n");
    bw_test_await(process.err_path, "damadge");
    bw_test_write(pack, "weapons/rocket.yaml", "damage: 33\n");
    bw_test_await(process.out_path, "\u2192 33");
    ck_assert_int_eq(kill(process.id, SIGINT), 0);
    ck_assert_int_eq(bw_test_finish(&process).status, 0);
}
END_TEST

static const struct {
    const char *flags[3];
    int status;
    const char *says;
} refusals[] = {
    { { NULL }, 2, "name the change" },
    { { weak_gun, "--jobs=0" }, 2, "--jobs is" },
    { { weak_gun, "--csv", "--json" }, 2, "choose one" },
    { { weak_gun, "--matches=2", "--at-most=3" }, 2, "does not go with" },
    { { weak_gun, "--shard=1/2" }, 2, "needs --matches" },
    { { weak_gun, "--shard=3/2", "--matches=2" }, 2, "expected I/N" },
    { { weak_gun, "--bots=nobody" }, 1, "nobody" },
    { { weak_gun, "--mode=ctf" }, 1, "flag" },
    { { "--base=nowhere" }, 1, "nowhere" },
    { { "--set=skills.pro.perception.reaction_time=1s", "--bots=casual:2" },
      2,
      "add pro to --bots" },
    { { "--set=skills.sniper.enabled=false" }, 1, "on one side only" },
};

START_TEST(what_cannot_be_compared_is_refused)
{
    const bw_test_result run =
        COMPARE(refusals[_i].flags[0], refusals[_i].flags[1], refusals[_i].flags[2]);
    ck_assert_int_eq(run.status, refusals[_i].status);
    bw_assert_contains(run.err, refusals[_i].says);
    ck_assert_str_eq(run.out, "");
}
END_TEST

/* In the first two minutes, an armour that takes that long to return is as good as gone. */
START_TEST(a_slow_respawn_shows_under_default_flags)
{
    const char *before = bw_test_folder();
    bw_test_write(before, "items/yellow_armour.yaml", "respawn: 2min");
    json_t *result = json_of(bw_test_run("compare", pit_flag(), "--bots=average:2", "--base",
                                         before, "--set=items.yellow_armour.respawn=60min",
                                         "--matches=8", "--json", NULL));
    const json_t *pickups = at(result, "items", "yellow_armour", "pickups_per_minute");
    ck_assert_str_eq(text(pickups, "verdict"), "down");
    ck_assert_double_eq_tol(number(pickups, "before"), 0.5, 0.05);
    ck_assert_double_eq_tol(number(pickups, "after"), 0.1, 0.001);
    const json_t *idle = at(result, "items", "yellow_armour", "idle_share");
    ck_assert_double_lt(number(idle, "before_high") - number(idle, "before_low"), 0.6);
    json_decref(result);
}
END_TEST

static const char *const studies[][3] = {
    { "compare", "--set=weapons.rocket.damage=50", "--bots=average:2" },
    { "ladder", "--bots=average,pro", "--seed=1" },
    { "sweep", "weapons.rocket.damage=50..100", "--bots=average:2" },
    { "tune", "skills.pro.perception.reaction_time", "--goal=1" },
};

START_TEST(every_study_plays_matches_of_full_length)
{
    const char *const *words = studies[_i];
    const bw_test_result run =
        bw_test_run(words[0], words[1], words[2], pit_flag(), "--matches=2", "--json", NULL);
    json_t *study = json_loads(run.out, 0, NULL);
    json_t *match = json_of(bw_test_run("match", pit_flag(), "--bots=average", "--json", NULL));
    ck_assert_msg(study, "%s", run.err);
    ck_assert_double_eq(60 * number(json_object_get(study, "settings"), "minutes"),
                        number(match, "seconds"));
    json_decref(study);
    json_decref(match);
}
END_TEST

void add_compare_tests(Suite *suite)
{
    TCase *tests = bw_test_case(suite, "compare");
    tcase_add_test(tests, a_weakened_weapon_is_called_and_the_run_repeats_on_other_threads);
    tcase_add_test(tests, an_unclear_figure_whose_interval_leaves_out_zero_is_explained);
    tcase_add_test(tests, sides_share_seeds_unless_told_not_to);
    tcase_add_test(tests, a_change_of_nothing_is_said_without_playing);
    tcase_add_test(tests, an_edited_preset_is_given_seats);
    tcase_add_test(tests, a_map_edited_in_a_pack_is_a_change);
    tcase_add_test(tests, csv_has_the_figures_of_json_and_no_formula);
    tcase_add_test(tests, the_budget_cuts_even_one_long_match_short);
    tcase_add_test(tests, a_terminal_shows_progress_and_an_interrupt_prints_what_is_known);
    tcase_add_test(tests, watch_compares_again_on_each_save_and_outlasts_a_mistake);
    BW_TEST_ROWS(tests, what_cannot_be_compared_is_refused, refusals);
    tcase_add_test(tests, a_slow_respawn_shows_under_default_flags);
    BW_TEST_ROWS(tests, every_study_plays_matches_of_full_length, studies);
}
