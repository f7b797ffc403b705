/* The clock is the test's own, so nothing here waits. */
#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "../cases.h"
#include "base/random.h"
#include "tables/load/watch.h"

enum { TICK_MS = 50, PROMPT_MS = 250, SLOW_MS = 1000 };

/* How long an editor may stall in a save, and how soon a deletion shows. */
#ifdef __linux__
enum { PAUSE_MS = 1500, HALF_WAY_PAUSE_MS = 1500, GONE_MS = PROMPT_MS };
#else
enum { PAUSE_MS = 600, HALF_WAY_PAUSE_MS = 2 * TICK_MS, GONE_MS = SLOW_MS };
#endif

typedef struct host {
    const char *pack, *path;
    bw_tables *tables;
    bw_watcher *watcher;
    int64_t now_ms;
} host;

static host start(void)
{
    host game = { .pack = bw_test_folder() };
    game.path = bw_test_write(game.pack, "weapons/rocket.yaml", "damage: 80\n");
    const bw_tables_def def = { bw_test_source("data"), .packs = &game.pack, .pack_count = 1 };
    bw_diagnostics problems = { 0 };
    ck_assert(bw_tables_load(&def, &game.tables, &problems));
    bw_diagnostics_free(&problems);
    game.watcher = bw_watcher_create(&def, game.tables);
    return game;
}

static void stop(const host *game)
{
    bw_watcher_destroy(game->watcher);
    bw_tables_destroy(game->tables);
}

/* Returns all that the user is told meanwhile. */
static const char *play(host *game, int duration_ms)
{
    bw_text told = { 0 };
    for (int ms = 0; ms < duration_ms; ms += TICK_MS, game->now_ms += TICK_MS) {
        bw_reload reload;
        if (!bw_watcher_poll(game->watcher, game->tables, game->now_ms, &reload))
            continue;
        bw_reload_render(&reload, &told);
        if (reload.tables) {
            bw_tables_destroy(game->tables);
            game->tables = reload.tables;
        }
        bw_reload_free(&reload);
    }
    const char *kept = bw_test_format("%s", bw_text_string(&told));
    bw_text_free(&told);
    return kept;
}

static int32_t damage_of(const host *game, const char *weapon)
{
    return game->tables->weapons[bw_tables_weapon(game->tables, weapon)].damage;
}

static void write_in_place(const host *game, const char *mode, const char *text)
{
    FILE *file = fopen(game->path, mode);
    ck_assert_ptr_nonnull(file);
    fputs(text, file);
    ck_assert_int_eq(fclose(file), 0);
}

static void rename_over(host *game)
{
    const char *draft = bw_test_write(game->pack, "weapons/sedA1b2C3", "damage: 20\n");
    ck_assert_str_eq(play(game, SLOW_MS), "");
    ck_assert_int_eq(rename(draft, game->path), 0);
}

static void rename_away_then_write(host *game)
{
    ck_assert_int_eq(rename(game->path, bw_test_format("%s~", game->path)), 0);
    bw_test_write(game->pack, "weapons/4913", "");
    bw_test_write(game->pack, "weapons/.rocket.yaml.swp", "\1");
    ck_assert_str_eq(play(game, PAUSE_MS), "");
    write_in_place(game, "w", "damage: 20\n");
}

static void truncate_then_write_in_parts(host *game)
{
    FILE *file = fopen(game->path, "w");
    ck_assert_ptr_nonnull(file);
    ck_assert_str_eq(play(game, PAUSE_MS), "");
    fputs("damage: 2", file);
    ck_assert_int_eq(fflush(file), 0);
    ck_assert_str_eq(play(game, HALF_WAY_PAUSE_MS), "");
    fputs("0\n", file);
    ck_assert_int_eq(fclose(file), 0);
}

static void close_between_parts(host *game)
{
    write_in_place(game, "w", "");
    ck_assert_str_eq(play(game, 3 * TICK_MS), "");
    write_in_place(game, "a", "damage: 2");
    ck_assert_str_eq(play(game, 2 * TICK_MS), "");
    write_in_place(game, "a", "0\n");
}

static void delete_then_create(host *game)
{
    ck_assert_int_eq(remove(game->path), 0);
    ck_assert_str_eq(play(game, 3 * TICK_MS), "");
    FILE *file = fopen(game->path, "w");
    ck_assert_ptr_nonnull(file);
    ck_assert_str_eq(play(game, PAUSE_MS / 2), "");
    fputs("damage: 20\n", file);
    ck_assert_int_eq(fclose(file), 0);
}

static void keep_size_and_time(host *game)
{
    struct stat old;
    ck_assert_int_eq(stat(game->path, &old), 0);
    write_in_place(game, "r+", "damage: 20\n");
    const struct timespec times[] = { old.st_atim, old.st_mtim };
    ck_assert_int_eq(utimensat(AT_FDCWD, game->path, times, 0), 0);
}

static void (*const editors[])(host *) = {
    rename_over,         rename_away_then_write, truncate_then_write_in_parts,
    close_between_parts, delete_then_create,     keep_size_and_time
};

START_TEST(any_editor_gives_one_prompt_reload)
{
    host game = start();
    editors[_i](&game);
    ck_assert_str_eq(play(&game, PROMPT_MS),
                     "Reloaded the tables:\n  weapons.rocket.damage: 80 \u2192 20\n");
    ck_assert_int_eq(damage_of(&game, "rocket"), 20);
    ck_assert_str_eq(play(&game, SLOW_MS), "");
    stop(&game);
}
END_TEST

START_TEST(a_broken_save_is_reported_once_and_changes_nothing)
{
    host game = start();
    write_in_place(&game, "w", "damage: 20\nreload: soon\n");
    const char *told = play(&game, PROMPT_MS);
    bw_assert_contains(told, "rocket.yaml:2:9: error: reload: \"soon\" is not a number");
    bw_assert_contains(told, "the last good tables stay in use");
    ck_assert_str_eq(play(&game, SLOW_MS), "");
    ck_assert_int_eq(damage_of(&game, "rocket"), 80);
    write_in_place(&game, "w", "damage: 80\n");
    bw_assert_contains(play(&game, PROMPT_MS), "no value changed");
    stop(&game);
}
END_TEST

START_TEST(files_and_folders_may_come_and_go)
{
    host game = start();
    const char *added = bw_test_write(game.pack, "skills/mine.ini", "inherits = pro");
    bw_assert_contains(play(&game, PROMPT_MS), "skills.mine: added");
    ck_assert_int_eq(remove(added), 0);
    bw_assert_contains(play(&game, GONE_MS), "skills.mine: removed");
    write_in_place(&game, "w", "");
    bw_assert_contains(play(&game, GONE_MS), "damage: 80 \u2192 100");
    write_in_place(&game, "w", "damage: 80");
    bw_assert_contains(play(&game, PROMPT_MS), "damage: 100 \u2192 80");
    const char *misnamed = bw_test_write(game.pack, "weapons/bfg.yaml.txt", "damage: 1");
    bw_assert_contains(play(&game, PROMPT_MS), "rename it to bfg.yaml");
    ck_assert_int_eq(remove(misnamed), 0);
    ck_assert_int_eq(rename(game.pack, bw_test_format("%s-moved", game.pack)), 0);
    bw_assert_contains(play(&game, GONE_MS), "there is no pack folder");
    ck_assert_int_eq(damage_of(&game, "rocket"), 80);
    stop(&game);
}
END_TEST

START_TEST(a_file_that_is_never_closed_is_taken_in_the_end)
{
    host game = start();
    FILE *file = fopen(game.path, "w");
    ck_assert_ptr_nonnull(file);
    fputs("damage: 20\n", file);
    ck_assert_int_eq(fflush(file), 0);
    bw_assert_contains(play(&game, 5000 + PROMPT_MS), "80 \u2192 20");
    ck_assert_int_eq(fclose(file), 0);
    stop(&game);
}
END_TEST

/* The system reports nothing about the far end of a link, as with some shared disks. */
START_TEST(an_unreported_save_is_given_longer)
{
    host game = start();
    const char *link = game.path;
    game.path = bw_test_write(bw_test_folder(), "elsewhere.yaml", "damage: 80\n");
    ck_assert(remove(link) == 0 && symlink(game.path, link) == 0);
    ck_assert_str_eq(play(&game, PROMPT_MS), "");
    write_in_place(&game, "w", "");
    ck_assert_str_eq(play(&game, 2 * PROMPT_MS), "");
    write_in_place(&game, "w", "damage: 20\n");
    bw_assert_contains(play(&game, PROMPT_MS), "80 \u2192 20");
    stop(&game);
}
END_TEST

START_TEST(two_files_change_together_or_not_at_all)
{
    host game = start();
    bw_random random = bw_random_seeded(1, 0);
    int32_t rocket = damage_of(&game, "rocket");
    int32_t plasma = damage_of(&game, "plasma");
    for (int save = 1; save <= 30; save++) {
        const int broken = bw_random_below(&random, 4);
        write_in_place(&game, "w", bw_test_format("damage: %d%s", save, broken == 0 ? "x" : ""));
        bw_test_write(game.pack, "weapons/plasma.yaml",
                      bw_test_format("damage: %d\n%s", save, broken == 1 ? "[" : ""));
        bw_assert_contains(play(&game, PROMPT_MS), broken > 1 ? "Reloaded" : "Not reloaded");
        if (broken > 1)
            rocket = plasma = save;
        ck_assert_int_eq(damage_of(&game, "rocket"), rocket);
        ck_assert_int_eq(damage_of(&game, "plasma"), plasma);
    }
    stop(&game);
}
END_TEST

START_TEST(a_check_hears_of_a_save_in_any_mode)
{
    host game = { .pack = bw_test_folder() };
    game.path = bw_test_write(game.pack, "modes/ctf/weapons/rocket.yaml", "damage: 80\n");
    const bw_tables_def def = { bw_test_source("data"), .packs = &game.pack, .pack_count = 1,
                                .checks_every_map = true };
    game.watcher = bw_watcher_create(&def, NULL);
    bw_assert_contains(play(&game, PROMPT_MS), "Reloaded");
    write_in_place(&game, "w", "damge: 80\n");
    bw_assert_contains(play(&game, PROMPT_MS), "did you mean damage?");
    write_in_place(&game, "w", "damage: 70\n");
    bw_assert_contains(play(&game, PROMPT_MS), "add --mode or --map");
    ck_assert_int_eq(damage_of(&game, "rocket"), 100);
    stop(&game);
}
END_TEST

void add_watcher_cases(Suite *suite)
{
    TCase *tcase = bw_test_case(suite, "watcher");
    BW_TEST_ROWS(tcase, any_editor_gives_one_prompt_reload, editors);
    tcase_add_test(tcase, a_broken_save_is_reported_once_and_changes_nothing);
    tcase_add_test(tcase, files_and_folders_may_come_and_go);
    tcase_add_test(tcase, a_file_that_is_never_closed_is_taken_in_the_end);
    tcase_add_test(tcase, an_unreported_save_is_given_longer);
    tcase_add_test(tcase, two_files_change_together_or_not_at_all);
    tcase_add_test(tcase, a_check_hears_of_a_save_in_any_mode);
}
