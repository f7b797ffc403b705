/* brainworks map, run as a user runs it. */
#include <jansson.h>

#include "world.h"

#define YARD "boxes: [{ room: [[-256, -256, 0], [256, 256, 512]] }]\n"
#define RAYS "box\tx0\ty0\tz0\tx1\ty1\tz1\tfraction\tnx\tny\tnz\tcontents_at_end"
#define MOVES                                                             \
    "x\ty\tz\tvx\tvy\tvz\tflags\ttimer\tpitch\tyaw\tforward\tright\tup\t" \
    "x2\ty2\tz2\tvx2\tvy2\tvz2\tgrounded2"

static json_t *json_of(bw_test_result run)
{
    ck_assert_msg(run.status == 0, "%s", run.err);
    json_t *object = json_loads(run.out, 0, NULL);
    ck_assert_msg(object, "not JSON: %s", run.out);
    return object;
}

static json_int_t count_of(const json_t *object, const char *key)
{
    ck_assert_msg(json_is_integer(json_object_get(object, key)), "there is no %s", key);
    return json_integer_value(json_object_get(object, key));
}

static const char *file_of(const char *name, const char *text)
{
    return bw_test_write(bw_test_folder(), name, text);
}

static const struct {
    const char *name, *mode, *hazard;
    int spawns;
} built_in[] = { { "crucible", "ffa", "lava", 9 }, { "cloister", "duel", "slime", 4 } };

START_TEST(a_built_in_map_is_complete_and_all_within_reach)
{
    static const char *const stocked[] = { "shotgun", "grenade",    "rocket",       "lightning",
                                           "railgun", "plasma",     "health",       "mega_health",
                                           "rockets", "red_armour", "yellow_armour" };
    const bw_test_result run =
        bw_test_run("map", built_in[_i].name, "--mode", built_in[_i].mode, "--json", NULL);
    ck_assert_str_eq(run.err, "");
    json_t *map = json_of(run);
    ck_assert_int_eq(count_of(map, "reachable_items"), count_of(map, "items"));
    ck_assert_int_ge(count_of(map, "spawns"), built_in[_i].spawns);
    ck_assert(count_of(map, "jump_pads") > 0 && count_of(map, "teleporters") > 0);
    ck_assert(json_is_true(json_object_get(map, built_in[_i].hazard)));
    ck_assert(json_is_number(json_object_get(map, "build_seconds")));
    for (int i = 0; i < BW_COUNT(stocked); i++)
        ck_assert_int_gt(count_of(json_object_get(map, "item_counts"), stocked[i]), 0);
    json_decref(map);
}
END_TEST

START_TEST(an_author_is_warned_of_what_will_not_work)
{
    const char *path = file_of("my yard.yaml", YARD SPAWN
                               "- { classname: info_player_deathmatch, origin: [250, 0, 24] }\n"
                               "- { classname: item_health, origin: [99, 0, 24] }\n"
                               "- { classname: item_quad, origin: [0, 0, 400], spawnflags: 1 }\n"
                               "- { classname: item_haste, origin: [0, 99, 0] }\n"
                               "- { classname: weapon_railgnu, origin: [0, -99, 24] }\n");
    const bw_test_result run = bw_test_run("map", path, NULL);
    ck_assert_int_eq(run.status, 0);
    bw_assert_contains(run.out, "my yard (ffa)");
    bw_assert_contains(run.out, "Bots can reach 1 of the 2 items");
    bw_assert_contains(run.err, "item_quad at [0, 0, 400] is out of the bots' reach");
    bw_assert_contains(run.err, "item_haste at [0, 99, 0] is left out");
    bw_assert_contains(run.err, "did you mean weapon_railgun?");
    bw_assert_contains(run.err, "spawns at [250, 0, 33] is inside a wall");
}
END_TEST

START_TEST(maps_in_a_game_folder_are_listed_and_opened)
{
    const sample bsp = sample_bsp(NULL);
    const char *game = bw_test_folder();
    write_pk3(game, "a.pk3", (const char *const[]){ "maps/keep.bsp", NULL }, &bsp);
    const bw_test_result list = bw_test_run("map", "--list", "--game-dir", game, NULL);
    bw_assert_contains(list.out, "crucible\n");
    bw_assert_contains(list.out, "\nkeep\n");
    json_t *map = json_of(bw_test_run("map", "keep", "--game-dir", game, "--json", NULL));
    ck_assert(count_of(map, "doors") == 1 && count_of(map, "items") == 1);
    json_decref(map);
}
END_TEST

static const struct {
    const char *name, *content, *flag;
    int status;
    const char *cause;
} refusals[] = {
    { "crucibel", NULL, NULL, 1, "did you mean crucible?" },
    { "a.bsp", "IBSP.", NULL, 1, "cut short" },
    { "a.pk3", "PK", NULL, 1, "a.pk3 is damaged or unreadable: it is cut short" },
    { "a.yaml", FLOOR "- bx: 1", NULL, 1, "a.yaml:3" },
    { "a.yaml", FLOOR, NULL, 1, "nowhere to spawn" },
    { "crucible", NULL, "--verify=nowhere.tsv", 1, "nowhere.tsv" },
    { "crucible", NULL, "--mode=dual", 2, "duel" },
    { "crucible", NULL, "--list", 2, "either" },
    { "--list", NULL, "--game-dir=nowhere", 1, "nowhere does not exist" },
    { NULL, NULL, NULL, 2, "either" },
};

START_TEST(a_refusal_names_its_cause_and_prints_no_result)
{
    const char *name = refusals[_i].name;
    const bw_test_result run =
        bw_test_run("map", refusals[_i].content ? file_of(name, refusals[_i].content) : name,
                    refusals[_i].flag, NULL);
    bw_assert_contains(run.err, refusals[_i].cause);
    ck_assert_int_eq(run.status, refusals[_i].status);
    ck_assert_str_eq(run.out, "");
}
END_TEST

/* In each recording the first row is exact, the second just near enough, and the rest are not. */
START_TEST(verify_counts_only_the_rows_that_agree)
{
    const char *yard = file_of("yard.yaml", YARD SPAWN);
    const char *rays = file_of("rays.tsv", "\xEF\xBB\xBF" RAYS "\r\n"
                                           "0\t0\t0\t100\t0\t0\t0\t0.99875\t0\t0\t1\t0\r\n"
                                           "1\t0\t0\t100\t0\t0\t0\t0.761\t0\t0\t1\t0\r\n"
                                           "1\t0\t0\t100\t0\t0\t0\t0.762\t0\t0\t1\t0\r\n\r\n");
    const char *moves =
        file_of("moves.tsv", MOVES "\n"
                                   "0 0 100 0 0 0 0 0 0 0 0 0 0 0 0 99 0 0 -40 0\n"
                                   "0 0 100 0 0 0 0 0 0 0 0 0 0 0 0 99.2 0 0 -41.9 0\n"
                                   "0 0 100 0 0 0 0 0 0 0 0 0 0 0 0 99.3 0 0 -40 0\n"
                                   "0 0 100 0 0 0 0 0 0 0 0 0 0 0 0 99 0 0 -42.1 0");
    const bw_test_result run = bw_test_run("map", yard, "--verify", rays, "--verify", moves, NULL);
    bw_assert_contains(run.out, "2 of 3 rays agree (66.66%)\n  line 4 is off by");
    bw_assert_contains(run.out, "2 of 4 moves agree (50%)");
    json_t *map =
        json_of(bw_test_run("map", yard, "--verify", rays, "--verify", moves, "--json", NULL));
    ck_assert(count_of(map, "rows") == 7 && count_of(map, "agree") == 4);
    json_decref(map);
}
END_TEST

static const struct {
    const char *text, *cause;
} bad_recordings[] = {
    { "", "a.tsv:1: this is not the header" },
    { RAYS "\n", "no rows" },
    { RAYS "\n0\t0\t0\n", "a.tsv:2: this row has 3 columns; expected 12" },
    { RAYS "\n\n0 0 0 nan 0 0 0 1 0 0 0 0\n", "a.tsv:3: z0" },
    { RAYS "\n0 0 0 0 1e30 0 0 1 0 0 0 0\n", "a.tsv:2: x1" },
};

START_TEST(a_bad_recording_is_explained)
{
    const bw_test_result run =
        bw_test_run("map", "cloister", "--verify", file_of("a.tsv", bad_recordings[_i].text), NULL);
    bw_assert_contains(run.err, bad_recordings[_i].cause);
    ck_assert_int_eq(run.status, 1);
}
END_TEST

void add_command_tests(Suite *suite)
{
    TCase *tcase = bw_test_case(suite, "the map command");
    BW_TEST_ROWS(tcase, a_built_in_map_is_complete_and_all_within_reach, built_in);
    tcase_add_test(tcase, an_author_is_warned_of_what_will_not_work);
    tcase_add_test(tcase, maps_in_a_game_folder_are_listed_and_opened);
    BW_TEST_ROWS(tcase, a_refusal_names_its_cause_and_prints_no_result, refusals);
    tcase_add_test(tcase, verify_counts_only_the_rows_that_agree);
    BW_TEST_ROWS(tcase, a_bad_recording_is_explained, bad_recordings);
}
