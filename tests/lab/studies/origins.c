/* Equal values play an equal game, whichever files they came from. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "../suite.h"
#include "base/hash.h"
#include "base/random.h"
#include "match/match.h"
#include "tables/load/folder.h"
#include "tables/schema/setting.h"
#include "world/map/yaml_map.h"

static const char *const weapons[] = { "machinegun", "railgun", "rocket" };
static const char *const keys[] = { "damage", "reload", "speed",         "spread",
                                    "range",  "fuse",   "splash_radius", "splash_damage" };

/** One random change to some weapons, written in each of the ways that a user might. */
typedef struct change {
    const char *lines[BW_COUNT(weapons)];  /**< Only what differs. */
    const char *copies[BW_COUNT(weapons)]; /**< The shipped file, edited. */
    const char *sets[BW_COUNT(weapons) * BW_COUNT(keys)];
    int32_t set_count;
} change;

static const char *shipped_file(const char *name)
{
    return bw_test_read(bw_test_source(bw_test_format("data/weapons/%s", name)));
}

static const char *scaled(const bw_setting *setting, float factor)
{
    const double number = fmin(setting->value.number * (double)factor, setting->field->max);
    return setting->field->type == BW_FIELD_TIME ? bw_test_format("%.0fms", number * 1000)
                                                 : bw_test_format("%.0f", ceil(number));
}

static change draw_change(uint64_t seed)
{
    bw_random random = bw_random_seeded(seed, 0);
    bw_tables *shipped = bw_test_tables(NULL);
    change drawn = { 0 };
    for (int w = 0; w < BW_COUNT(weapons); w++) {
        drawn.lines[w] = "";
        drawn.copies[w] = shipped_file(bw_test_format("%s.yaml", weapons[w]));
        for (int k = 0; k < BW_COUNT(keys); k++) {
            const char *text = drawn.copies[w];
            const char *line = strstr(text, bw_test_format("\n%s: ", keys[k]));
            if (!line || (k > 0 && bw_random_chance(&random, 0.3F)))
                continue;
            const char *name = bw_test_format("weapons.%s.%s", weapons[w], keys[k]);
            const char *value =
                scaled(bw_tables_setting(shipped, name), bw_random_between(&random, 0.3F, 3));
            drawn.sets[drawn.set_count++] = bw_test_format("%s=%s", name, value);
            drawn.lines[w] = bw_test_format("%s: %s\n%s", keys[k], value, drawn.lines[w]);
            drawn.copies[w] = bw_test_format("%.*s\n%s: %s%s", (int)(line - text), text, keys[k],
                                             value, strchr(line + 1, '\n'));
        }
    }
    bw_tables_destroy(shipped);
    return drawn;
}

static const char *write_weapons(const char *folder, const char *within, const char *const *texts)
{
    for (int w = 0; w < BW_COUNT(weapons); w++)
        bw_test_write(folder, bw_test_format("%sweapons/%s.yaml", within, weapons[w]), texts[w]);
    return folder;
}

/** Links each entry of a shipped folder that `copy` does not have yet. */
static void link_the_rest(const char *shipped, const char *copy)
{
    bw_pool pool = { 0 };
    bw_names names = { 0 };
    bw_error err;
    ck_assert(bw_folder_list(bw_test_source(shipped), &pool, &names, &err));
    for (int32_t i = 0; i < names.count; i++) {
        const char *to = bw_test_format("%s/%s", copy, names.items[i]);
        if (access(to, F_OK) != 0)
            ck_assert_int_eq(
                symlink(bw_test_source(bw_test_format("%s/%s", shipped, names.items[i])), to), 0);
    }
    free((void *)names.items);
    bw_pool_free(&pool);
}

static void hash_event(void *context, const bw_event *event)
{
    uint64_t *hash = context;
    const int32_t facts[] = { event->time_ms, event->actor, event->weapon, event->amount };
    *hash = bw_hash(bw_hash(*hash, facts, sizeof facts), &event->origin, sizeof event->origin);
}

static uint64_t game_of(bw_tables_def def)
{
    def.data_dir = def.data_dir ? def.data_dir : bw_test_source("data");
    def.map = "pit";
    def.mode = "ffa";
    bw_diagnostics problems = { 0 };
    bw_tables *tables;
    ck_assert_msg(bw_tables_load(&def, &tables, &problems), "%s", problems.list.items[0].message);
    bw_diagnostics_free(&problems);
    bw_error err;
    bw_map *map;
    bw_level *level;
    bw_match *match;
    bw_roster roster;
    uint64_t hash = 0;
    ck_assert(bw_roster_parse("average,expert,pro", &roster, &err));
    ck_assert(bw_map_from_yaml("pit", pit_yaml, strlen(pit_yaml), &map, &err));
    ck_assert(bw_level_create(map, bw_mode_named("ffa"), &level, &err));
    ck_assert(bw_match_create(&(bw_match_def){ .tables = tables,
                                               .level = level,
                                               .roster = &roster,
                                               .duration_ms = 30000,
                                               .sink = { hash_event, &hash, false } },
                              &match, &err));
    while (!bw_match_is_over(match))
        bw_match_step(match);
    bw_match_destroy(match);
    bw_level_destroy(level);
    bw_map_destroy(map);
    bw_tables_destroy(tables);
    return hash;
}

static uint64_t game_with(const char *pack, const char *later_pack)
{
    const char *const packs[] = { pack, later_pack };
    return game_of((bw_tables_def){ .packs = packs, .pack_count = later_pack ? 2 : 1 });
}

START_TEST(equal_values_play_an_equal_game)
{
    const change edit = draw_change((uint64_t)_i);
    const uint64_t game =
        game_of((bw_tables_def){ .sets = edit.sets, .set_count = edit.set_count });
    ck_assert_uint_ne(game_of((bw_tables_def){ 0 }), game);

    const char *lines = write_weapons(bw_test_folder(), "", edit.lines);
    const char *copies = write_weapons(bw_test_folder(), "", edit.copies);
    const char *overruled = write_weapons(bw_test_folder(), "", draw_change(99).copies);
    ck_assert_uint_eq(game_with(lines, NULL), game);
    ck_assert_uint_eq(game_with(copies, NULL), game);
    ck_assert_uint_eq(game_with(overruled, copies), game);
    ck_assert_uint_eq(game_with(copies, lines), game);
    ck_assert_uint_eq(game_with(write_weapons(bw_test_folder(), "modes/ffa/", edit.copies), NULL),
                      game);
    ck_assert_uint_eq(game_with(write_weapons(bw_test_folder(), "maps/pit/", edit.lines), NULL),
                      game);

    const char *data = write_weapons(bw_test_folder(), "", edit.copies);
    link_the_rest("data", data);
    link_the_rest("data/weapons", bw_test_format("%s/weapons", data));
    ck_assert_uint_eq(game_of((bw_tables_def){ .data_dir = data }), game);
}
END_TEST

START_TEST(a_copy_of_a_released_file_follows_its_edits)
{
    const change edit = draw_change(1);
    const char *released[BW_COUNT(weapons)];
    for (int w = 0; w < BW_COUNT(weapons); w++)
        released[w] = bw_test_read(
            bw_test_source(bw_test_format("tests/frozen/data-0.1/weapons/%s.yaml", weapons[w])));
    const char *copies = write_weapons(bw_test_folder(), "", released);
    const char *lines = write_weapons(bw_test_folder(), "", edit.lines);
    ck_assert_uint_eq(game_with(copies, NULL), game_of((bw_tables_def){ 0 }));
    ck_assert_uint_eq(game_with(copies, lines), game_with(lines, NULL));
}
END_TEST

void add_origin_tests(Suite *suite)
{
    TCase *tests = bw_test_case(suite, "origins");
    tcase_add_loop_test(tests, equal_values_play_an_equal_game, 0, 4);
    tcase_add_test(tests, a_copy_of_a_released_file_follows_its_edits);
}
