/* Finding the game, and being a good guest. */
#include <dirent.h>
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#include "server.h"

static const char *play_without_bots(const char *module)
{
    use_module(module);
    load_level(MAP);
    const int32_t slot = person_joins("\\name\\Pat");
    run_frames(5);
    type_as_player(slot, "say|hello");
    drop(slot);
    unload();
    return bw_test_format("%s", console());
}

/** Leaves out the clock, which runs on from one level to the next. */
static const char *timeless(const char *log)
{
    const char *kept = "";
    for (; *log; log = strchr(log, '\n') + 1) {
        const bool is_timed = bw_starts_with(log, "game: 0(") || bw_starts_with(log, "game: 8(") ||
                              bw_starts_with(log, "game: 10(");
        kept = bw_test_format("%s%.*s\n", kept, (int)strcspn(log, is_timed ? "(" : "\n"), log);
    }
    return kept;
}

START_TEST(without_bots_the_game_hears_just_what_it_would_alone)
{
    const char *alone = timeless(play_without_bots(GAME_PATH));
    bw_assert_contains(alone, "game: 6(0 0 0) 511");
    ck_assert_str_eq(timeless(play_without_bots(PLUGIN_PATH)), alone);
}
END_TEST

START_TEST(only_the_two_entry_points_are_exported)
{
    /* NOLINTNEXTLINE(cert-env33-c): the command is a constant */
    FILE *listing = popen("nm -D --defined-only '" PLUGIN_PATH "'", "r");
    ck_assert_ptr_nonnull(listing);
    const char *names = "";
    char name[256];
    while (fscanf(listing, "%*s %*s %255s", name) == 1)
        if (name[0] != '_') /* Such names are the toolchain's. */
            names = bw_test_format("%s%s ", names, name);
    ck_assert_int_eq(pclose(listing), 0);
    ck_assert_str_eq(names, "dllEntry vmMain ");
}
END_TEST

static int32_t count_threads(void)
{
    DIR *listing = opendir("/proc/self/task");
    ck_assert_ptr_nonnull(listing);
    int32_t count = 0;
    for (const struct dirent *entry = readdir(listing); entry; entry = readdir(listing))
        count += entry->d_name[0] != '.';
    closedir(listing);
    return count;
}

START_TEST(a_thread_runs_only_for_bots_and_ends_with_the_level)
{
    const int32_t before = count_threads();
    load_level(MAP);
    run_frames(10);
    ck_assert_int_eq(count_threads(), before);
    type("bw_addbot|pro");
    run_frames(1);
    ck_assert_int_eq(count_threads(), before + 1);
    unload();
    /* The system lists a thread for a moment after it has been joined. */
    for (int tries = 0; tries < 1000 && count_threads() > before; tries++)
        nanosleep(&(struct timespec){ .tv_nsec = 1000000 }, NULL);
    ck_assert_int_eq(count_threads(), before);
    ck_assert_ptr_null(dlopen(GAME_PATH, RTLD_NOW | RTLD_NOLOAD));
}
END_TEST

static void install(const char *module, const char *folder)
{
    const char *base = bw_test_folder();
    const char *path = bw_test_write(base, bw_test_format("%s/" BW_PLUGIN_NAME, folder), "");
    ck_assert_int_eq(unlink(path), 0);
    ck_assert_int_eq(symlink(module, path), 0);
    set_cvar("fs_basepath", base);
    set_cvar("com_basegame", "base");
    set_cvar("bw_game", "");
}

static const struct {
    const char *installed_in, *mod, *named;
} findable[] = { { "base", "", "" },
                 { "mod", "mod", "" },
                 { "base", "mod_without_code", "" },
                 { "base", "", "/no/such.so" } };

START_TEST(the_game_is_found_under_the_base_path)
{
    install(GAME_PATH, findable[_i].installed_in);
    set_cvar("fs_game", findable[_i].mod);
    set_cvar("bw_game", findable[_i].named);
    load_level(MAP);
    bw_assert_contains(console(), "BrainWorks: the game module is");
    bw_assert_contains(console(), findable[_i].named);
    ck_assert_int_eq(person_joins("\\name\\Pat"), 0);
}
END_TEST

static const struct {
    const char *content, *path, *message;
} unusable[] = { { NULL, "/no/such.so", "cannot use /no/such.so" },
                 { NULL, PLUGIN_PATH, "it is the BrainWorks plug-in" },
                 { "\x44\x14\x72\x12 code", NULL, "it is bytecode" },
                 { "not a library", NULL, "cannot use" },
                 { NULL, "", "set bw_game" } };

START_TEST(without_a_game_the_server_says_why_and_can_be_fixed)
{
    set_cvar("bw_game", unusable[_i].content
                            ? bw_test_write(bw_test_folder(), "game", unusable[_i].content)
                            : unusable[_i].path);
    load_level(MAP);
    bw_assert_contains(console(), unusable[_i].message);
    bw_assert_contains(console(), "no game module was found");
    ck_assert_ptr_nonnull(server.data.entities);
    ck_assert_int_eq(person_joins("\\name\\Pat"), BW_NONE);
    set_cvar("bw_game", GAME_PATH);
    load_level(MAP);
    ck_assert_int_eq(person_joins("\\name\\Pat"), 0);
}
END_TEST

START_TEST(a_bytecode_mod_is_restarted_without_us_once)
{
    static char bytecode[] = "\x44\x14\x72\x12 code";
    server.bytecode = (bw_bytes){ bytecode, sizeof bytecode };
    install(GAME_PATH, "base");
    set_cvar("fs_game", "mod");
    load_level(MAP);
    bw_assert_contains(console(), "only bytecode");
    ck_assert_str_eq(cvar("vm_game"), "2");
    load_level(MAP);
    ck_assert_str_eq(bw_text_string(&server.queued), "map yard\n");
}
END_TEST

void add_relay_tests(Suite *suite)
{
    TCase *tests = server_case(suite, "relay");
    tcase_add_test(tests, without_bots_the_game_hears_just_what_it_would_alone);
    tcase_add_test(tests, only_the_two_entry_points_are_exported);
    tcase_add_test(tests, a_thread_runs_only_for_bots_and_ends_with_the_level);
    BW_TEST_ROWS(tests, the_game_is_found_under_the_base_path, findable);
    BW_TEST_ROWS(tests, without_a_game_the_server_says_why_and_can_be_fixed, unusable);
    tcase_add_test(tests, a_bytecode_mod_is_restarted_without_us_once);
}
