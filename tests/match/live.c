/* `--realtime`: edits saved while a match plays. */
#include <signal.h>
#include <string.h>
#include <time.h>

#include "suite.h"

static const char rocket_file[] = "weapons/rocket.yaml";
static const char killed_by_trap[] = "was shot by the map";

/** One frail bot, wholly inside the trap's blast, so that it dies as soon as the blast does harm.
 */
static bw_test_process start(const char *pack)
{
    const char *const arguments[] = { "match",
                                      "--realtime",
                                      "--json",
                                      "--bots=average",
                                      "--minutes=2",
                                      "--set=rules.spawning.health=10",
                                      "--set=rules.spawning.delay=0.1s",
                                      "--set=rules.spawning.forced=0s",
                                      "--set=weapons.rocket.splash_radius=2000",
                                      bw_test_format("--map=%s", cell_map()),
                                      bw_test_format("--pack=%s", pack),
                                      NULL };
    const bw_test_process process = bw_test_start(arguments, BW_NONE);
    bw_test_await(process.err_path, "Playing on");
    return process;
}

static json_t *interrupt(const bw_test_process *process)
{
    ck_assert_int_eq(kill(process->id, SIGINT), 0);
    return results_of(bw_test_finish(process));
}

START_TEST(a_saved_edit_is_announced_and_changes_the_match)
{
    const char *pack = bw_test_folder();
    bw_test_write(pack, rocket_file, "splash_damage: 0\n");
    const bw_test_process process = start(pack);
    bw_test_write(pack, rocket_file, "splash_damage: 20\n");
    bw_test_await(process.err_path, killed_by_trap);
    json_t *results = interrupt(&process);

    const char *feed = bw_test_read(process.err_path);
    bw_assert_contains(feed, "weapons.rocket.splash_damage");
    bw_assert_contains(feed, "0 → 20");
    ck_assert(strstr(feed, "0 → 20") < strstr(feed, killed_by_trap));
    ck_assert_double_eq(number_at(results, "reloads"), 1);
    /* Each blast is a little short of 20, for being a little way off. */
    ck_assert_double_eq_tol(total_of(results, "damage_taken") / total_of(results, "deaths"), 18, 2);
    json_decref(results);
}
END_TEST

START_TEST(a_broken_file_is_explained_and_the_last_good_tables_play_on)
{
    const char *pack = bw_test_folder();
    bw_test_write(pack, rocket_file, "splash_damage: 20\n");
    const bw_test_process process = start(pack);
    bw_test_write(pack, rocket_file, "splash_damage: 0\nreload: soon\n");
    bw_test_await(process.err_path, "rocket.yaml:2");
    const char *feed = bw_test_read(process.err_path);
    bw_assert_contains(feed, "soon");

    /* The trap still kills, so no part of the broken file was taken. */
    const size_t told = strlen(feed);
    while (!strstr(bw_test_read(process.err_path) + told, killed_by_trap))
        nanosleep(&(struct timespec){ .tv_nsec = 50000000 }, NULL);
    bw_test_write(pack, rocket_file, "splash_damage: 30\n");
    bw_test_await(process.err_path, "20 → 30");
    json_t *results = interrupt(&process);
    ck_assert_double_eq(number_at(results, "reloads"), 1);
    json_decref(results);
}
END_TEST

void add_live_tests(Suite *suite)
{
    TCase *tcase = bw_test_case(suite, "live");
    tcase_add_test(tcase, a_saved_edit_is_announced_and_changes_the_match);
    tcase_add_test(tcase, a_broken_file_is_explained_and_the_last_good_tables_play_on);
}
