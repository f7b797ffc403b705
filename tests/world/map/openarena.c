/* The world against OpenArena's maps, and against recordings from its server. */
#include "../../support.h"
#include "world/map/fog.h"
#include "world/map/level.h"
#include "world/map/library.h"
#include "world/map/map_parts.h"
#include "world/physics/recording.h"

static const char *game;

static bw_map *open_map(const char *name)
{
    const bw_library library = { .game_dirs = &game, .game_dir_count = 1 };
    bw_map *map;
    bw_error err;
    if (!bw_library_open(&library, name, &map, &err))
        ck_abort_msg("%s", err.message);
    return map;
}

static const char *fixture(const char *name, const char *kind)
{
    return bw_test_source(bw_test_format("tests/fixtures/recordings/%s.%s.tsv", name, kind));
}

static float agreement(const bw_map *map, const char *path, const char *set)
{
    bw_tables *tables = bw_test_tables(set, NULL);
    const bw_physics physics = { .scene = { .map = map, .ignored = BW_NONE },
                                 .movement = &tables->rules.movement,
                                 .gravity = tables->rules.movement.gravity,
                                 .speed_factor = 1,
                                 .clip_mask = BW_STOPS_BOTS };
    bw_agreement found;
    bw_error err;
    if (!bw_recording_verify(path, &physics, &found, &err))
        ck_abort_msg("%s", err.message);
    bw_tables_destroy(tables);
    return (float)found.agree / (float)found.rows;
}

/* Between them: stairs, curves, water, rough ground, and corners where a curve meets a wall. */
static const char *const recorded[] = { "oa_dm1", "oa_dm3", "islanddm", "slimefac" };

START_TEST(every_recorded_row_agrees)
{
    bw_map *map = open_map(recorded[_i]);
    ck_assert_float_eq(agreement(map, fixture(recorded[_i], "rays"), NULL), 1);
    ck_assert_float_eq(agreement(map, fixture(recorded[_i], "moves"), NULL), 1);
    bw_map_destroy(map);
}
END_TEST

START_TEST(the_wrong_map_or_rules_disagree)
{
    bw_map *map = open_map("oa_dm1");
    const char *moves = fixture("oa_dm1", "moves");
    ck_assert_float_lt(agreement(map, fixture("oa_dm3", "rays"), NULL), 0.5F);
    ck_assert_float_lt(agreement(map, moves, "rules.movement.gravity=750"), 0.9F);
    ck_assert_float_lt(agreement(map, moves, "rules.movement.ground_friction=5"), 0.9F);
    bw_map_destroy(map);
}
END_TEST

START_TEST(the_command_finds_the_game_unasked)
{
    const bw_test_result run =
        bw_test_run("map", "oa_dm1", "--verify", fixture("oa_dm1", "moves"), NULL);
    ck_assert_int_eq(run.status, 0);
    bw_assert_contains(run.out, "moves agree (100%)");
}
END_TEST

/* The figures are counted from the maps' entity text. */
static const struct {
    const char *name;
    int32_t spawns, items, movers;
} censuses[] = { { "oa_dm1", 8, 31, 6 }, { "aggressor", 9, 29, 0 }, { "dm6ish", 6, 38, 1 } };

START_TEST(a_map_holds_what_its_author_placed)
{
    bw_map *map = open_map(censuses[_i].name);
    bw_level *level;
    bw_error err;
    ck_assert_msg(bw_level_create(map, bw_mode_named("ffa"), &level, &err), "%s", err.message);
    ck_assert_int_eq(level->spawn_count, censuses[_i].spawns);
    ck_assert_int_eq(level->spot_count + level->buried_count, censuses[_i].items);
    ck_assert_int_eq(level->mover_count, censuses[_i].movers);
    bw_level_destroy(level);
    bw_map_destroy(map);
}
END_TEST

static const struct {
    const char *name;
    float opaque_at;
} foggy[] = { { "blitzkrieg3", 200 }, { "czest2ctf", 1024 }, { "oa_dm7", 600 }, { "pxlfan", 512 } };

START_TEST(fog_is_as_thick_as_the_games_scripts_say)
{
    bw_map *map = open_map(foggy[_i].name);
    ck_assert_ptr_null(bw_fog_missing_shader(map));
    ck_assert_int_gt(map->geometry.fogs.count, 0);
    ck_assert_float_eq(map->geometry.fogs.items[0].opaque_at, foggy[_i].opaque_at);
    bw_map_destroy(map);
}
END_TEST

int main(void)
{
    game = bw_test_require_openarena();
    Suite *suite = suite_create("world in OpenArena");
    TCase *tcase = bw_test_case(suite, "OpenArena's maps");
    BW_TEST_ROWS(tcase, every_recorded_row_agrees, recorded);
    tcase_add_test(tcase, the_wrong_map_or_rules_disagree);
    tcase_add_test(tcase, the_command_finds_the_game_unasked);
    BW_TEST_ROWS(tcase, a_map_holds_what_its_author_placed, censuses);
    BW_TEST_ROWS(tcase, fog_is_as_thick_as_the_games_scripts_say, foggy);
    return bw_test_main(suite);
}
