/* Graphs kept on disk. */
#include <dirent.h>
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "course.h"

static bw_nav *survey(const char *folder, const bw_tables *tables)
{
    bw_nav *nav;
    bw_error err;
    ck_assert(
        bw_nav_build(&(bw_nav_def){ stage.level, tables, .cache_folder = folder }, &nav, &err));
    return nav;
}

static bool comes_from_the_cache(const char *folder, const char *set)
{
    bw_tables *tables = bw_test_tables(set, NULL);
    bw_nav *nav = survey(folder, tables);
    const bool cached = bw_nav_was_cached(nav);
    ck_assert(bw_nav_reaches_spot(nav, 0));
    bw_nav_destroy(nav);
    bw_tables_destroy(tables);
    return cached;
}

static const char *only_file_in(const char *folder)
{
    DIR *listing = opendir(folder);
    ck_assert_ptr_nonnull(listing);
    const char *path = NULL;
    for (const struct dirent *entry; (entry = readdir(listing));) {
        if (entry->d_name[0] != '.') {
            ck_assert_ptr_null(path);
            path = bw_test_format("%s/%s", folder, entry->d_name);
        }
    }
    closedir(listing);
    return path;
}

static void open_course(void)
{
    open_hall(DOORWAY PLATEAU(200), ARMOUR(600, 0, 224) LOCKED_DOOR BUTTON("", 16, 64), 1, 1);
}

START_TEST(a_cached_graph_plays_exactly_as_a_fresh_one)
{
    const char *folder = bw_test_folder();
    bw_vec3 ends[2];
    for (int32_t round = 0; round < 2; round++) {
        open_course();
        seated.nav = survey(folder, stage.tables);
        ck_assert_int_eq(bw_nav_was_cached(seated.nav), round);
        equip(ALICE, "rocket", 125, 0);
        bw_skill *skill = &seat_bot(ALICE, "pro", 1)->skill;
        skill->items.horizon_ms = skill->items.lying_time_ms = 60000;
        ck_assert(fetches_within(20));
        act(5000);
        ends[round] = self_of(ALICE)->body.origin;
        remove_bots();
    }
    ck_assert_mem_eq(&ends[0], &ends[1], sizeof ends[0]);
}
END_TEST

START_TEST(the_cache_is_keyed_on_the_map_and_the_movement)
{
    const char *folder = bw_test_folder();
    open_course();
    ck_assert(!comes_from_the_cache(folder, NULL));
    ck_assert(comes_from_the_cache(folder, "weapons.rocket.damage=1"));
    ck_assert(!comes_from_the_cache(folder, "rules.movement.run_speed=321"));
    ck_assert(!comes_from_the_cache(folder, "navigation.cost.jump=1s"));
    remove_bots();
    open_hall(DOORWAY, ARMOUR(600, 0, 24), 1, 1);
    ck_assert(!comes_from_the_cache(folder, NULL));
}
END_TEST

START_TEST(a_damaged_cache_costs_only_time)
{
    const char *folder = bw_test_folder();
    open_course();
    ck_assert(!comes_from_the_cache(folder, NULL));
    const char *path = only_file_in(folder);
    bw_random random = bw_random_seeded(2, (uint64_t)_i);
    bw_bytes file;
    bw_error err;
    ck_assert(bw_file_read(path, SIZE_MAX, &file, &err));
    const size_t at = (size_t)bw_random_below(&random, _i < 2 ? 48 : (int32_t)file.size);
    file.data[at]++;
    ck_assert(bw_file_write(path, file.data, _i % 2 ? at : file.size, &err));
    free(file.data);
    ck_assert(!comes_from_the_cache(folder, NULL));
    ck_assert(comes_from_the_cache(folder, NULL));
}
END_TEST

START_TEST(an_unwritable_cache_costs_only_time)
{
    open_course();
    const char *blocked = bw_test_format("%s/inside", bw_test_write(bw_test_folder(), "file", ""));
    ck_assert(!comes_from_the_cache(blocked, NULL));
    ck_assert(!comes_from_the_cache(blocked, NULL));
}
END_TEST

START_TEST(the_map_command_draws_the_graph_and_marks_what_is_out_of_reach)
{
    const char *folder = bw_test_folder();
    const char *map = bw_test_write(
        folder, "a<b>&c.yaml",
        bw_test_format("%s%s%s%s", hall_boxes, PLATEAU(400), hall_entities, ARMOUR(900, 0, 424)));
    const char *picture = bw_test_format("%s/plan.svg", folder);
    const bw_test_result first = bw_test_run("map", map, "--svg", picture, "--json", NULL);
    bw_assert_contains(first.out, "\"cached\": false");
    bw_assert_contains(first.err, "out of the bots' reach");
    bw_assert_contains(bw_test_read(picture), "red_armour (out of reach)");
    bw_assert_contains(bw_test_read(picture), "a&#60;b&#62;&#38;c");
    bw_assert_contains(bw_test_run("map", map, "--json", NULL).out, "\"cached\": true");
    bw_assert_contains(bw_test_run("map", map, "--json", "--no-cache", NULL).out,
                       "\"cached\": false");
    ck_assert_int_eq(bw_test_run("map", map, "--svg", folder, NULL).status, 1);
}
END_TEST

void add_cache_tests(Suite *suite)
{
    TCase *tcase = bot_case(suite, "cache");
    tcase_add_test(tcase, a_cached_graph_plays_exactly_as_a_fresh_one);
    tcase_add_test(tcase, the_cache_is_keyed_on_the_map_and_the_movement);
    tcase_add_loop_test(tcase, a_damaged_cache_costs_only_time, 0, 4);
    tcase_add_test(tcase, an_unwritable_cache_costs_only_time);
    tcase_add_test(tcase, the_map_command_draws_the_graph_and_marks_what_is_out_of_reach);
}
