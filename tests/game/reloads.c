/* A thousand saves, good and broken, while bots fight. The sanitizers judge the memory. */
#include <stdio.h>
#include <string.h>

#include "base/random.h"
#include "match/match.h"
#include "stage.h"
#include "tables/load/watch.h"
#include "world/map/library.h"

enum { TIMEOUT_S = 300 };
enum { SAVES = 1000, TICKS_PER_SAVE = 5, SETTLED_MS = 1000, SAVES_PER_GRAVITY = 100 };

typedef struct soak {
    const char *pack;
    bw_tables *tables;
    bw_watcher *watcher;
    bw_match *match;
    bw_random random;
    int64_t now_ms;
    int32_t
        table_revision; /**< The number of the last good save, which each of its files carries. */
    int32_t refusals, surveys, removed_in_flight;
} soak;

static const char yard[] = "boxes: [{ room: [[0, 0, 0], [640, 640, 256]] }]\n"
                           "entities:\n"
                           "- { classname: info_player_deathmatch, origin: [48, 48, 24] }\n"
                           "- { classname: info_player_deathmatch, origin: [590, 590, 24] }\n"
                           "- { classname: info_player_deathmatch, origin: [48, 590, 24] }\n"
                           "- { classname: weapon_rocketlauncher, origin: [320, 320, 24] }\n"
                           "- { classname: ammo_rockets, origin: [320, 100, 24] }\n"
                           "- { classname: item_quad, origin: [100, 320, 24] }\n";

/* Part of the shipped data, so that a thousand loads are quick. */
static const char *small_data(void)
{
    static const char *const files[] = { "weapons/bfg.yaml",
                                         "weapons/gauntlet.yaml",
                                         "weapons/machinegun.yaml",
                                         "weapons/rocket.yaml",
                                         "items/quad.yaml",
                                         "items/rocket.yaml",
                                         "items/rockets.yaml",
                                         "skills/base.ini",
                                         "skills/expert.ini",
                                         "navigation.yaml",
                                         "lab.yaml" };
    const char *data = bw_test_folder();
    for (int i = 0; i < BW_COUNT(files); i++)
        bw_test_write(data, files[i],
                      bw_test_read(bw_test_source(bw_test_format("data/%s", files[i]))));
    const char *rules = bw_test_read(bw_test_source("data/rules.yaml"));
    const char *game = bw_test_read(bw_test_source("data/games/openarena.yaml"));
    bw_test_write(data, "rules.yaml",
                  bw_test_format("%.*s\nlevels: {1: base, 5: expert}",
                                 (int)(strstr(rules, "\nlevels:") - rules), rules));
    bw_test_write(data, "games/openarena.yaml", strstr(game, "\npowerups:"));
    return data;
}

/* In place, which spares the disk ten thousand waits. */
static const char *save(const soak *run, const char *file, const char *text)
{
    const char *path = bw_test_format("%s/%s", run->pack, file);
    FILE *stream = fopen(path, "w");
    if (!stream)
        return bw_test_write(run->pack, file, text);
    fputs(text, stream);
    ck_assert_int_eq(fclose(stream), 0);
    return path;
}

static bool one_in(soak *run, int32_t odds)
{
    return bw_random_below(&run->random, odds) == 0;
}

static const char *mostly_on(soak *run)
{
    return one_in(run, 12) ? "no" : "yes";
}

static void save_or_delete(soak *run, const char *file, const char *text)
{
    const char *path = save(run, file, text);
    if (one_in(run, 4))
        ck_assert_int_eq(remove(path), 0);
}

static void save_good_files(soak *run, int32_t table_revision)
{
    save(run, "weapons/rocket.yaml",
         bw_test_format("{enabled: %s, starting: yes, starting_ammo: 50, speed: 400}",
                        mostly_on(run)));
    for (int i = 0; i < 2; i++)
        save(run, i ? "weapons/gauntlet.yaml" : "weapons/machinegun.yaml",
             bw_test_format("enabled: %s", one_in(run, 2) ? "no" : "yes"));
    save(run, "items/quad.yaml", bw_test_format("enabled: %s", mostly_on(run)));
    save(run, "skills/expert.ini", bw_test_format("enabled = %s", mostly_on(run)));
    save(run, "weapons/bfg.yaml", bw_test_format("damage: %d", table_revision + 1));
    save(run, "skills/base.ini",
         bw_test_format("[trigger]\nrapid_reload = %dms", table_revision % 500 + 1));
    save(run, "maps/yard/rules.yaml",
         bw_test_format("scoring: {kill: %d}\nmovement: {gravity: %d}", table_revision,
                        800 - 10 * (table_revision / SAVES_PER_GRAVITY)));
}

static void break_a_file(soak *run)
{
    static const char *const wrecks[][2] = {
        { "weapons/bfg.yaml", "damage: [" },
        { "weapons/rocket.yaml", "damge: 1" },
        { "weapons/arc.yaml", "kind: instant" },
        { "items/quad.yaml", "powerup: maybe" },
        { "skills/base.ini", "inherits = expert" },
        { "skills/mine.ini", "[aim" },
        { "maps/yard/rules.yaml", "zones: {close: 5000}" },
    };
    const char *const *wreck = wrecks[bw_random_below(&run->random, BW_COUNT(wrecks))];
    save(run, wreck[0], wreck[1]);
}

static void assert_one_table_revision(const soak *run)
{
    const bw_tables *tables = run->tables;
    bw_skill base;
    bw_error err;
    ck_assert(bw_tables_skill(tables, "base", &base, &err));
    ck_assert_int_eq(base.trigger.rapid_reload_ms, run->table_revision % 500 + 1);
    ck_assert_int_eq(tables->weapons[bw_tables_weapon(tables, "bfg")].damage,
                     run->table_revision + 1);
    ck_assert_int_eq(tables->rules.scoring.kill, run->table_revision);
}

static void adopt(soak *run, bw_tables *tables)
{
    const bw_snapshot *world = bw_match_snapshot(run->match);
    for (int32_t i = 0; i < world->missile_count; i++)
        run->removed_in_flight +=
            bw_tables_weapon(tables, run->tables->weapons[world->missiles[i].weapon].name) ==
            BW_NONE;
    run->surveys += bw_match_needs_survey(run->match, tables);
    bw_error err;
    ck_assert_msg(bw_match_retable(run->match, tables, &err), "%s", err.message);
    ck_assert(!bw_match_needs_survey(run->match, tables));
    bw_tables_destroy(run->tables);
    run->tables = tables;
}

static void save_and_play(soak *run, int32_t table_revision)
{
    save_good_files(run, table_revision);
    save_or_delete(run, "skills/mine.ini", "inherits = expert");
    /* Sorted first, so that its coming and going shifts every other weapon's index. */
    save_or_delete(run, "weapons/arc.yaml",
                   "{kind: instant, damage: 9, reload: 1s, range: 300, starting: yes, "
                   "starting_ammo: 9}");
    const bool is_broken = one_in(run, 3);
    if (is_broken)
        break_a_file(run);
    bw_reload reload;
    ck_assert(!bw_watcher_poll(run->watcher, run->tables, run->now_ms += SETTLED_MS, &reload));
    ck_assert(bw_watcher_poll(run->watcher, run->tables, run->now_ms += SETTLED_MS, &reload));
    ck_assert_msg(is_broken == !reload.tables, "save %d was misjudged", table_revision);
    run->refusals += is_broken;
    if (reload.tables) {
        adopt(run, reload.tables);
        run->table_revision = table_revision;
    }
    bw_reload_free(&reload);
    assert_one_table_revision(run);
    for (int tick = 0; tick < TICKS_PER_SAVE; tick++)
        bw_match_step(run->match);
}

START_TEST(a_thousand_reloads_never_leave_a_mixed_set)
{
    soak run = { .pack = bw_test_folder(), .random = bw_random_seeded(1, 0) };
    save_good_files(&run, 0);
    bw_test_write(run.pack, "skills/mine.ini", "inherits = expert");
    bw_test_write(run.pack, "maps/yard.yaml", yard);
    const bw_tables_def def = { small_data(), .packs = &run.pack, .pack_count = 1, .map = "yard" };
    bw_diagnostics problems = { 0 };
    ck_assert(bw_tables_load(&def, &run.tables, &problems));
    bw_diagnostics_free(&problems);
    bw_map *map = NULL;
    bw_level *level = NULL;
    bw_roster roster;
    bw_error err;
    ck_assert_msg(bw_library_open(&(bw_library){ .packs = &def }, def.map, &map, &err) &&
                      bw_level_create(map, bw_mode_named("ffa"), &level, &err) &&
                      bw_roster_parse("mine,3.5,base", &roster, &err) &&
                      bw_match_create(&(bw_match_def){ run.tables, level, .roster = &roster,
                                                       .duration_ms = INT32_MAX },
                                      &run.match, &err),
                  "%s", err.message);
    run.watcher = bw_watcher_create(&def, run.tables);
    for (int32_t table_revision = 1; table_revision <= SAVES; table_revision++)
        save_and_play(&run, table_revision);
    ck_assert(run.refusals > SAVES / 4 && run.refusals < SAVES / 2);
    ck_assert_int_ge(run.surveys, SAVES / SAVES_PER_GRAVITY - 1);
    ck_assert_int_gt(run.removed_in_flight, 0);
    ck_assert_str_eq(bw_match_skill(run.match, 1), "3.5");
    bw_watcher_destroy(run.watcher);
    bw_match_destroy(run.match);
    bw_level_destroy(level);
    bw_map_destroy(map);
    bw_tables_destroy(run.tables);
}
END_TEST

void add_reload_tests(Suite *suite)
{
    TCase *tcase = bw_test_lengthy(bw_test_case(suite, "reloads"));
    tcase_set_timeout(tcase, TIMEOUT_S);
    tcase_add_test(tcase, a_thousand_reloads_never_leave_a_mixed_set);
}
