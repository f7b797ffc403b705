/* Bots in real matches. The thresholds are the project's targets, not a record of today's play. */
#include <string.h>

#include "suite.h"

static const char *const built_in_maps[] = { "crucible", "cloister" };

/** The first flag that is NULL ends the arguments. */
static json_t *play(const char *map, int minutes, const char *set, const char *other_set)
{
    return results_of(bw_test_run("match", "--json", "--bots", "average:8", "--map", map,
                                  bw_test_format("--minutes=%d", minutes), set, other_set, NULL));
}

static double of_weapon(const json_t *results, const char *weapon, const char *key)
{
    return number_at(json_object_get(json_object_get(results, "weapons"), weapon), key);
}

static void check_lively(const char *map, int minutes)
{
    json_t *results = play(map, minutes, NULL, NULL);
    json_t *weapons = json_object_get(results, "weapons");
    int32_t scoring = 0;
    for (void *at = json_object_iter(weapons); at; at = json_object_iter_next(weapons, at))
        scoring += number_at(json_object_iter_value(at), "kills") > 0;
    const double kills = total_of(results, "kills") / minutes;
    const double stalled = total_of(results, "stalled_share") / 8;
    ck_assert_msg(kills >= 20 && scoring >= 5 && stalled < 0.03,
                  "%s: %.1f kills a minute, %d weapons scoring, %.3f stalled", map, kills, scoring,
                  stalled);
    json_decref(results);
}

START_TEST(a_built_in_map_plays_a_lively_match)
{
    check_lively(built_in_maps[_i], 10);
}
END_TEST

START_TEST(so_does_a_map_of_the_real_game)
{
    bw_test_require_openarena();
    check_lively("oa_dm1", 5);
}
END_TEST

START_TEST(weak_rockets_all_but_stop_being_fired)
{
    json_t *usual = play("cloister", 3, NULL, NULL);
    json_t *weak = play("cloister", 3, "--set=weapons.rocket.damage=10",
                        "--set=weapons.rocket.splash_damage=10");
    ck_assert_double_ge(of_weapon(usual, "rocket", "shots"), 20);
    ck_assert_double_le(of_weapon(weak, "rocket", "shots"),
                        of_weapon(usual, "rocket", "shots") / 10);
    json_decref(usual);
    json_decref(weak);
}
END_TEST

static const char *players_with_seed(const char *map, const char *seed)
{
    const bw_test_result run = bw_test_run("match", "--json", "--map", map, "--bots", "pro,novice",
                                           "--minutes", "1", "--seed", seed, NULL);
    bw_assert_contains(run.out, "\"players\"");
    return strstr(run.out, "\"players\"");
}

START_TEST(the_seed_decides_every_byte)
{
    const char *map = cell_map();
    const char *first = players_with_seed(map, "5");
    ck_assert(strcmp(players_with_seed(map, "5"), first) == 0);
    ck_assert(strcmp(players_with_seed(map, "6"), first) != 0);
}
END_TEST

START_TEST(the_printed_results_end_with_an_edit_that_would_work)
{
    const char *map = cell_map();
    const char *pack = bw_test_folder();
    const char *file = bw_test_write(pack, "weapons/machinegun.yaml", "damage: 60\n");
    const bw_test_result run =
        bw_test_run("match", "--map", map, "--bots", "pro:2", "--minutes", "1", "--pack", pack,
                    _i ? "--set" : NULL, "weapons.machinegun.damage=80", NULL);
    ck_assert_int_eq(run.status, 0);
    bw_assert_contains(run.out, "Free-for-all on cell, 1:00 played");
    bw_assert_contains(run.out, "\nPlayer ");
    bw_assert_contains(run.out, "\nAnvil      pro ");
    bw_assert_contains(run.out, "\nWeapon ");
    bw_assert_contains(run.out, "\nmachinegun ");
    bw_assert_contains(run.out, "\nNext: machinegun killed most.");
    bw_assert_contains(run.out, _i ? "--set weapons.machinegun.damage=40\n"
                                   : bw_test_format("\"damage: 60\" to 30 in %s", file));
}
END_TEST

void add_play_tests(Suite *suite)
{
    TCase *tcase = bw_test_case(suite, "play");
    BW_TEST_ROWS(tcase, a_built_in_map_plays_a_lively_match, built_in_maps);
    tcase_add_test(tcase, so_does_a_map_of_the_real_game);
    tcase_add_test(tcase, weak_rockets_all_but_stop_being_fired);
    tcase_add_test(tcase, the_seed_decides_every_byte);
    tcase_add_loop_test(tcase, the_printed_results_end_with_an_edit_that_would_work, 0, 2);
}
