/* Goals, each map's figures and other players, as they are typed. */
#include "../suite.h"
#include "base/file.h"
#include "base/json.h"

#define QUICK                                                       \
    "--minutes=1", "--bots=expert:4", "--set=lab.goals.matches=10", \
        "--set=lab.balance.round_matches=12", "--set=lab.other_players.matches=4"

/* One room with one thing in it. */
static const char *map_flag(const char *name, const char *weapon)
{
    const char *yaml =
        bw_test_format("boxes: [{ room: [[0, 0, 0], [512, 384, 192]] }]\nentities:\n"
                       "- { classname: info_player_deathmatch, origin: [48, 48, 24] }\n"
                       "- { classname: info_player_deathmatch, origin: [464, 336, 24] }\n"
                       "- { classname: %s, origin: [256, 192, 24] }\n",
                       weapon);
    return bw_test_format("--map=%s",
                          bw_test_write(bw_test_folder(), bw_test_format("%s.yaml", name), yaml));
}

static const char *bare_flag(void)
{
    return map_flag("bare", "item_health");
}

static json_t *json_of_failure(bw_test_result run)
{
    ck_assert_int_eq(run.status, 1);
    run.status = 0;
    return json_of(run);
}

START_TEST(a_pack_that_misses_its_goals_meets_them_once_it_is_tuned)
{
    const char *pack = bw_test_folder(), *map = pit_flag();
    bw_test_write(pack, "pack.yaml",
                  "goals:\n  - machinegun.kill_share<10%\n  - pace>1 on each map\n");
    const bw_test_result before = bw_test_run("check", "--goals", "--pack", pack, map, QUICK, NULL);
    ck_assert_int_eq(before.status, 1);
    bw_assert_contains(before.out, "The goal machinegun.kill_share<10% is missed");

    json_t *result = json_of(bw_test_run("tune", "--pack", pack, map, QUICK, "--json", NULL));
    const json_t *change = json_array_get(json_object_get(result, "changes"), 0);
    bw_assert_contains(bw_json_string_at(change, "name"), "weapons.machinegun.");
    bw_assert_contains(bw_json_string_at(change, "reason"), "lowers machinegun's share of kills");
    ck_assert_uint_eq(json_object_size(json_object_get(result, "other_players")), 4);
    json_decref(result);

    const bw_test_result after =
        bw_test_run("check", "--goals", "--pack", pack, map, QUICK, "--csv", "--seed=2", NULL);
    ck_assert_int_eq(after.status, 0);
    bw_assert_contains(after.out, "\nfigure,weapons.machinegun.kill_share,pit,");
}
END_TEST

START_TEST(plain_check_finds_a_mistake_in_a_goal)
{
    const char *pack = bw_test_folder();
    bw_test_write(pack, "pack.yaml", "goals: [rokcet.kill_share<10%]\n");
    const bw_test_result run = bw_test_run("check", "--pack", pack, NULL);
    ck_assert_int_eq(run.status, 1);
    bw_assert_contains(run.err, "pack.yaml:1:");
    bw_assert_contains(run.err, "did you mean rocket.kill_share?");
    bw_assert_contains(bw_test_run("check", "--each-map", NULL).err, "add --goals");
    bw_assert_contains(bw_test_run("check", "--goals", NULL).err, "no goals to check");
}
END_TEST

START_TEST(the_nearest_values_go_in_a_new_pack)
{
    const char *pack = bw_test_format("%s/mine", bw_test_folder());
    const char *other =
        bw_test_write(bw_test_format("%s-nearest", pack), "pack.yaml", "title: Not yours\n");
    json_t *result = json_of_failure(bw_test_run(
        "tune", "weapons.railgun.damage=105..130", "--goal=railgun.kill_share>99%", "--into", pack,
        pit_flag(), QUICK, "--set=lab.balance.patience=2", "--json", NULL));
    ck_assert_str_eq(bw_json_string_at(result, "status"), "out_of_reach");
    ck_assert_str_eq(json_string_value(json_array_get(json_object_get(result, "conflict"), 0)),
                     "railgun.kill_share>99%");
    ck_assert_str_eq(bw_json_string_at(result, "nearest_pack"),
                     bw_test_format("%s-nearest-2", pack));
    bw_assert_contains(bw_test_read(bw_test_format("%s-nearest-2/weapons/railgun.yaml", pack)),
                       "damage: 1");
    ck_assert(!bw_is_folder(pack));
    ck_assert_str_eq(bw_test_read(other), "title: Not yours\n");
    json_decref(result);
}
END_TEST

static bw_test_result tune_with(const char *map, const char *flag, const char *jobs)
{
    return bw_test_run("tune", "weapons.*.damage", "--goal=machinegun.kill_share<1%", "--dry-run",
                       map, QUICK, "--json", flag, jobs, NULL);
}

START_TEST(a_stopped_search_shows_its_best_and_then_goes_on)
{
    const char *map = pit_flag();
    const bw_test_result first = tune_with(map, "--matches=70", "--jobs=1");
    bw_assert_contains(first.out, "\"status\": \"unfinished\"");
    bw_assert_contains(first.out, "--set weapons.machinegun.damage=");
    const bw_test_result second = tune_with(map, "--matches=70", "--jobs=1");
    bw_assert_contains(second.err, "Going on from the 70 matches");
    ck_assert_str_eq(second.out, first.out);
}
END_TEST

START_TEST(a_map_that_disagrees_is_named_and_has_its_own_figures)
{
    const char *words[] = { "compare",
                            "--set=weapons.railgun.damage=300",
                            map_flag("rail", "weapon_railgun"),
                            bare_flag(),
                            "--minutes=1",
                            "--bots=expert:4",
                            "--matches=16",
                            "--json",
                            NULL };
    const bw_test_process process = bw_test_start(words, BW_NONE);
    const bw_test_result run = bw_test_finish(&process);
    json_t *result = json_of(run);
    const json_t *bare = json_object_get(json_object_get(result, "maps"), "bare");
    ck_assert(json_is_true(json_object_get(bare, "disagrees")));
    ck_assert_double_eq(bw_json_number_at(bare, "matches"), 8);
    const json_t *share = json_object_get(
        json_object_get(json_object_get(bare, "weapons"), "machinegun"), "kill_share");
    ck_assert_double_gt(bw_json_number_at(share, "after"), 0.8);
    bw_assert_contains(run.out, "On bare");
    json_decref(result);
}
END_TEST

static const struct {
    const char *words[3], *text, *csv;
} studies[] = {
    { { "compare", "--set=weapons.railgun.damage=50", "--bots=pro:2" },
      "railgun, % of kills",
      ",bare.after," },
    { { "sweep", "weapons.railgun.damage=50..100", "--steps=2" }, "On each map", ",bare.value," },
    { { "ladder", "--bots=pro,novice", "--seed=1" }, "On each map", ",bare.value," },
    { { "check", "--goal=pace>0.1", "--each-map" }, "On each map", ",bare," },
};

START_TEST(every_study_prints_each_map)
{
    const char *const *words = studies[_i].words;
    for (int is_csv = 0; is_csv < 2; is_csv++) {
        const bw_test_result run =
            bw_test_run(words[0], words[1], words[2], pit_flag(), bare_flag(), "--minutes=0.2",
                        "--matches=12", is_csv ? "--csv" : NULL, NULL);
        bw_assert_contains(run.out, is_csv ? studies[_i].csv : studies[_i].text);
    }
}
END_TEST

START_TEST(shards_join_though_each_machine_has_its_own_game_folder)
{
    const char *const *words = studies[_i].words;
    const char *map = pit_flag(), *parts = "";
    for (int part = 1; part <= 2; part++)
        parts = bw_test_format("%s%s", parts,
                               bw_test_run(words[0], words[1], words[2], map, "--minutes=0.1",
                                           "--matches=8", "--game-dir", bw_test_folder(),
                                           bw_test_format("--shard=%d/2", part), NULL)
                                   .out);
    const bw_test_result merged =
        bw_test_run("merge", bw_test_write(bw_test_folder(), "parts", parts), NULL);
    ck_assert_str_eq(merged.err, "");
    ck_assert_str_eq(
        merged.out,
        bw_test_run(words[0], words[1], words[2], map, "--minutes=0.1", "--matches=8", NULL).out);
}
END_TEST

START_TEST(a_good_weapon_that_bots_shun_is_found_out)
{
    const char *pack = bw_test_folder();
    bw_test_write(pack, "skills/base.ini", "[taste]\nshuns = railgun\nstrength = 50\n");
    bw_test_write(pack, "weapons/railgun.yaml", "reload: 500ms\ndamage: 150\n");
    const bw_test_result run =
        bw_test_run("compare", "--pack", pack, pit_flag(), "--bots=expert:4", "--minutes=1",
                    "--matches=4", "--other-players", "--json", NULL);
    json_t *result = json_of(run);
    ck_assert(json_is_true(
        json_object_get(json_object_get(json_object_get(result, "neglected"), "railgun"), "wins")));
    bw_assert_contains(run.out, "The bots leave the railgun alone");
    json_decref(result);
}
END_TEST

void add_goal_command_tests(Suite *suite)
{
    TCase *tests = bw_test_case(suite, "goal commands");
    tcase_add_test(tests, a_pack_that_misses_its_goals_meets_them_once_it_is_tuned);
    tcase_add_test(tests, plain_check_finds_a_mistake_in_a_goal);
    tcase_add_test(tests, the_nearest_values_go_in_a_new_pack);
    tcase_add_test(tests, a_stopped_search_shows_its_best_and_then_goes_on);
    tcase_add_test(tests, a_map_that_disagrees_is_named_and_has_its_own_figures);
    BW_TEST_ROWS(tests, every_study_prints_each_map, studies);
    tcase_add_loop_test(tests, shards_join_though_each_machine_has_its_own_game_folder, 0, 3);
    tcase_add_test(tests, a_good_weapon_that_bots_shun_is_found_out);
}
