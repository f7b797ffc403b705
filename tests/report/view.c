/* What a report is drawn from, and the flags that ask for one. report.test.js reads the pages. */
#include <string.h>

#include "../support.h"
#include "base/random.h"
#include "report/floor_plan.h"
#include "report/heat.h"
#include "report/packed.h"
#include "report/replay.h"
#include "report/weapon_rates.h"

/* A room with a bridge along its north side, a pillar, and a pool of lava. */
static const char *const yard = "boxes:\n"
                                "- room: [[0, 0, -32], [768, 768, 320]]\n"
                                "- box: [[0, 0, -32], [768, 768, 0]]\n"
                                "- box: [[0, 640, 112], [768, 768, 128]]\n"
                                "- box: [[128, 384, 0], [192, 448, 320]]\n"
                                "- cut: [[384, 64, -16], [704, 384, 0]]\n"
                                "- { box: [[384, 64, -16], [704, 384, -4]], made_of: lava }\n"
                                "entities:\n"
                                "- { classname: info_player_deathmatch, origin: [64, 64, 24] }\n"
                                "- { classname: info_player_deathmatch, origin: [64, 704, 152] }\n"
                                "- { classname: weapon_shotgun, origin: [256, 256, 24] }\n";

static struct {
    bw_tables *tables;
    bw_map *map;
    bw_level *level;
    bw_match *match;
    bw_replay *replay;
    bw_heat heat;
} scene;

static const bw_match_view *seen(void)
{
    static bw_match_view view;
    view = bw_match_view_of(scene.match);
    return &view;
}

static void take_event(void *context, const bw_event *event)
{
    (void)context;
    bw_replay_event(scene.replay, event);
    bw_heat_event(&scene.heat, event);
}

static void open_scene(int32_t replay_bytes)
{
    bw_error err;
    bw_roster roster;
    scene.tables = bw_test_tables(NULL);
    scene.replay = bw_replay_create(replay_bytes);
    ck_assert_msg(bw_map_from_yaml("yard", yard, strlen(yard), &scene.map, &err) &&
                      bw_level_create(scene.map, bw_mode_named("ffa"), &scene.level, &err) &&
                      bw_roster_parse("expert:2", &roster, &err) &&
                      bw_match_create(&(bw_match_def){ .tables = scene.tables,
                                                       .level = scene.level,
                                                       .roster = &roster,
                                                       .duration_ms = 600000,
                                                       .sink = { .take = take_event } },
                                      &scene.match, &err),
                  "%s", err.message);
    scene.heat = bw_heat_over(bw_heat_grid(bw_match_nav(scene.match)));
    bw_replay_tick(scene.replay, seen());
}

static void play(int32_t seconds)
{
    for (int32_t tick = 0; tick < seconds * 1000 / BW_TICK_MS; tick++) {
        bw_match_step(scene.match);
        bw_replay_tick(scene.replay, seen());
        bw_heat_tick(&scene.heat, bw_match_snapshot(scene.match));
    }
}

static void close_scene(void)
{
    bw_heat_free(&scene.heat);
    bw_replay_destroy(scene.replay);
    bw_match_destroy(scene.match);
    bw_level_destroy(scene.level);
    bw_map_destroy(scene.map);
    bw_tables_destroy(scene.tables);
    memset(&scene, 0, sizeof scene);
}

static int64_t unpack(const char **text)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
    int64_t bits = 0;
    for (int64_t digit = 32, weight = 1; digit >= 32; weight *= 32) {
        digit = strchr(digits, *(*text)++) - digits;
        bits += digit % 32 * weight;
    }
    return bits % 2 ? -bits / 2 - 1 : bits / 2;
}

static int32_t whole_at(const json_t *object, const char *key)
{
    return (int32_t)json_integer_value(json_object_get(object, key));
}

static int64_t floor_at(const json_t *plan, size_t storey, int32_t x, int32_t y)
{
    const json_t *grid = json_object_get(plan, "grid");
    int64_t index =
        (whole_at(grid, "top") - y) / whole_at(grid, "cell") * whole_at(grid, "columns") +
        (x - whole_at(grid, "left")) / whole_at(grid, "cell");
    const char *runs = json_string_value(json_array_get(json_object_get(plan, "storeys"), storey));
    int64_t value = 0;
    while (index >= 0) {
        index -= unpack(&runs);
        value += unpack(&runs);
    }
    return value;
}

START_TEST(any_number_survives_packing)
{
    bw_random random = bw_random_seeded(1, 0);
    for (int32_t i = 0; i < 1000; i++) {
        const int32_t size = (int32_t)((bw_random_bits(&random) & INT32_MAX) >> (unsigned)i % 31U);
        const int32_t number = i == 0 ? INT32_MIN : i % 2 ? size : -size;
        bw_text text = { 0 };
        bw_pack_number(&text, number);
        const char *rest = text.chars;
        ck_assert_int_eq(unpack(&rest), number);
        ck_assert_str_eq(rest, "");
        bw_text_free(&text);
    }
}
END_TEST

START_TEST(the_plan_has_each_floor_at_its_height)
{
    enum { HEIGHT = 8, PLAIN = 1, HARMFUL = 3 };
    open_scene(BW_MAX_REPLAY_BYTES);
    json_t *plan = bw_floor_plan_json(bw_match_nav(scene.match), scene.tables);
    ck_assert_int_eq(floor_at(plan, 0, 4, 4), PLAIN);
    ck_assert_int_eq(floor_at(plan, 0, -4, 4), 0);
    ck_assert_int_eq(floor_at(plan, 0, 132, 388), 0);
    ck_assert_int_eq(floor_at(plan, 0, 404, 700), 128 * HEIGHT + PLAIN);
    ck_assert_int_eq(floor_at(plan, 1, 404, 700), PLAIN);
    ck_assert_int_eq(floor_at(plan, 0, 540, 220), -16 * HEIGHT + HARMFUL);
    json_decref(plan);
}
END_TEST

START_TEST(a_long_match_is_bounded_and_counted_whole)
{
    enum { ROOM = 5000, ONE_KEYFRAME = 300, SECONDS = 240 };
    open_scene(ROOM);
    play(SECONDS);
    json_t *replay = bw_replay_finish(scene.replay, seen());
    const size_t size = json_string_length(json_object_get(replay, "stills"));
    ck_assert(size >= ROOM && size < ROOM + ONE_KEYFRAME);
    const json_t *standings = json_object_get(replay, "standings");
    ck_assert_uint_eq(json_array_size(standings), SECONDS + 1);
    const json_t *last = json_array_get(standings, SECONDS);
    const bw_player_tally *players = bw_match_tally(scene.match)->players;
    ck_assert_int_eq(json_integer_value(json_array_get(last, 0)), SECONDS * 1000);
    ck_assert_int_eq(json_integer_value(json_array_get(last, 3)), players[0].score);
    json_decref(replay);

    json_t *heat = bw_heat_json(&scene.heat);
    ck_assert_int_gt(players[0].deaths, 0);
    ck_assert_int_eq(whole_at(json_object_get(heat, "deaths"), "total"),
                     players[0].deaths + players[1].deaths);
    ck_assert_int_eq(whole_at(json_object_get(heat, "traffic"), "total") * BW_TICK_MS,
                     players[0].alive_ms + players[1].alive_ms);
    json_decref(heat);
}
END_TEST

START_TEST(keyframes_keep_their_meaning_over_a_reload)
{
    enum { WEAPON = 6 };
    open_scene(BW_MAX_REPLAY_BYTES);
    bw_tables *old = scene.tables;
    scene.tables = bw_test_tables("weapons.bfg.enabled=false", NULL);
    bw_error err;
    ck_assert(bw_match_retable(scene.match, scene.tables, &err));
    bw_tables_destroy(old);
    bw_recorder recorder = { 0 };
    json_t *keyframe = bw_keyframe_json(bw_recorder_capture(&recorder, seen()));
    json_t *legend = bw_legend_json(seen());
    const json_t *held = json_array_get(json_array_get(keyframe, BW_KEYFRAME_PLAYERS), WEAPON);
    const json_t *weapon =
        json_array_get(json_object_get(legend, "weapons"), (size_t)json_integer_value(held));
    ck_assert_str_eq(json_string_value(json_object_get(weapon, "name")), "machinegun");
    json_decref(keyframe);
    json_decref(legend);
    bw_recorder_free(&recorder);
}
END_TEST

static double time_to_kill(const char *weapon, size_t step)
{
    bw_weapon_rates weapon_rates = { 0 };
    bw_weapon_rates_add_match(&weapon_rates, scene.match);
    json_t *json = bw_weapon_rates_json(&weapon_rates, scene.tables);
    const json_t *row = json_array_get(json_object_get(json, "weapons"),
                                       (size_t)bw_tables_weapon(scene.tables, weapon));
    const json_t *time = json_array_get(json_object_get(row, "time_to_kill"), step);
    const double seconds = json_is_null(time) ? INFINITY : json_real_value(time);
    json_decref(json);
    bw_weapon_rates_free(&weapon_rates);
    return seconds;
}

START_TEST(time_to_kill_follows_range_and_experience)
{
    enum { NEAR = 6, FAR = 47 };
    open_scene(BW_MAX_REPLAY_BYTES);
    ck_assert(time_to_kill("shotgun", NEAR) < time_to_kill("machinegun", NEAR));
    ck_assert(time_to_kill("shotgun", FAR) > time_to_kill("machinegun", FAR));
    ck_assert(isinf(time_to_kill("lightning", FAR)));
    const double guessed = time_to_kill("machinegun", NEAR);
    const double absent = time_to_kill("railgun", NEAR);
    play(30);
    ck_assert(time_to_kill("machinegun", NEAR) != guessed);
    ck_assert(time_to_kill("railgun", NEAR) == absent);
}
END_TEST

START_TEST(a_report_changes_nothing_that_is_printed)
{
    const char *map = bw_test_write(bw_test_folder(), "<b>.yaml", yard);
    const char *path = bw_test_write(bw_test_folder(), "old.html", "old");
    const bw_test_result run =
        bw_test_run("match", "--map", map, "--minutes", "0.2", "--report", path, NULL);
    ck_assert_msg(run.status == 0, "%s", run.err);
    ck_assert_str_eq(run.out, bw_test_run("match", "--map", map, "--minutes", "0.2", NULL).out);
    bw_assert_contains(bw_test_read(path), "\"map\":\"\\u003cb>\"");
}
END_TEST

static const struct {
    const char *name, *message;
} bad_paths[] = {
    { "missing/page.html", "No such file" },
    { "rocket.yaml", "ends in .html" },
    { "", "is a folder" },
};

START_TEST(a_bad_path_is_refused_before_play)
{
    const char *folder = bw_test_folder();
    const char *table = bw_test_write(folder, "rocket.yaml", "damage: 1");
    const bw_test_result run =
        bw_test_run("match", "--report", bw_test_format("%s/%s", folder, bad_paths[_i].name), NULL);
    ck_assert_int_ne(run.status, 0);
    ck_assert_str_eq(run.out, "");
    bw_assert_contains(run.err, bad_paths[_i].message);
    ck_assert_str_eq(bw_test_read(table), "damage: 1");
}
END_TEST

START_TEST(csv_has_the_figures_of_json_and_no_formula)
{
    const char *map = bw_test_write(bw_test_folder(), "=1+1.yaml", yard);
    json_t *json = json_loads(
        bw_test_run("match", "--map", map, "--minutes", "0.2", "--json", NULL).out, 0, NULL);
    const char *csv =
        bw_test_run("match", "--map", map, "--minutes", "0.2", "--csv", "--commentary", NULL).out;
    ck_assert(bw_starts_with(csv, "table,name,figure,value\nmatch,,map,'=1+1\n"));
    const int32_t shots =
        whole_at(json_object_get(json_object_get(json, "weapons"), "machinegun"), "shots");
    ck_assert_int_gt(shots, 0);
    bw_assert_contains(csv, bw_test_format("\nweapons,machinegun,shots,%d\n", shots));
    ck_assert_int_eq(bw_test_run("match", "--csv", "--json", NULL).status, 2);
    json_decref(json);
}
END_TEST

int main(void)
{
    Suite *suite = suite_create("view");
    TCase *gathering = bw_test_case(suite, "gathering");
    tcase_add_checked_fixture(gathering, NULL, close_scene);
    tcase_add_test(gathering, any_number_survives_packing);
    tcase_add_test(gathering, the_plan_has_each_floor_at_its_height);
    tcase_add_test(gathering, a_long_match_is_bounded_and_counted_whole);
    tcase_add_test(gathering, keyframes_keep_their_meaning_over_a_reload);
    tcase_add_test(gathering, time_to_kill_follows_range_and_experience);
    TCase *flags = bw_test_case(suite, "flags");
    tcase_add_test(flags, a_report_changes_nothing_that_is_printed);
    BW_TEST_ROWS(flags, a_bad_path_is_refused_before_play, bad_paths);
    tcase_add_test(flags, csv_has_the_figures_of_json_and_no_formula);
    return bw_test_main(suite);
}
