/* Finding maps in folders and archives. */
#include "world/map/library.h"

#include <stdio.h>
#include <stdlib.h>

#include "../world.h"
#include "base/file.h"

#define MEMBERS(...) ((const char *const[]){ __VA_ARGS__, NULL })

enum { MUTANTS = 400 };

static const char *game;
static bw_library library;
static sample usual;

static void make_game(void)
{
    game = bw_test_folder();
    library = (bw_library){ bw_test_source("data"), &game, 1, NULL };
    usual = sample_bsp(NULL);
}

static int32_t entities_in(const char *name)
{
    bw_map *map;
    bw_error err;
    if (!bw_library_open(&library, name, &map, &err))
        ck_abort_msg("%s", err.message);
    const int32_t count = bw_map_count(map).entities;
    bw_map_destroy(map);
    return count;
}

static const char *refusal(const char *name)
{
    bw_map *map;
    bw_error err;
    ck_assert_msg(!bw_library_open(&library, name, &map, &err), "%s was opened", name);
    ck_assert_ptr_null(map);
    return bw_test_format("%s", err.message);
}

START_TEST(the_last_archive_wins_whatever_the_case_or_slash)
{
    const sample newer = sample_bsp("{ }");
    write_pk3(game, "baseoa/a.pk3", MEMBERS("maps/keep.bsp", "maps/moat.bsp"), &usual);
    write_pk3(game, "baseoa/B.PK3", MEMBERS("MAPS\\Keep.BSP", "maps/keep.aas"), &newer);
    write_pk3(game, "a_mod/z.pk3", MEMBERS("maps/moat.bsp"), &newer);
    bw_test_write_bytes(game, "baseoa/maps/loose.bsp", newer.bytes, newer.size);
    ck_assert_int_eq(entities_in("KEEP"), 1);
    ck_assert_int_eq(entities_in("moat"), 4);
    ck_assert_int_eq(entities_in("loose"), 1);

    bw_pool pool = { 0 };
    int32_t count;
    const char *const *names = bw_library_names(&library, &pool, &count);
    int keeps = 0;
    for (int32_t i = 0; i < count; i++)
        keeps += strcmp(names[i], "keep") == 0;
    ck_assert_int_eq(keeps, 1);
    bw_pool_free(&pool);
}
END_TEST

static const struct {
    const char *loser, *winner;
} rivals[] = {
    { "z.pk3", "maps/keep.bsp" },
    { "mapa.pk3", "map_v2.pk3" },
    { "a.pk3", "b.pk3dir/maps/keep.bsp" },
    { "a.pk3dir/maps/keep.bsp", "b.pk3" },
    { "z.pk3dir/maps/keep.bsp", "maps/keep.bsp" },
};

static void put_keep(const char *name, const sample *map)
{
    const char *path = bw_test_format("baseoa/%s", name);
    if (bw_has_ending(name, ".pk3"))
        write_pk3(game, path, MEMBERS("maps/keep.bsp"), map);
    else
        bw_test_write_bytes(game, path, map->bytes, map->size);
}

START_TEST(the_copy_that_the_engine_would_load_wins)
{
    const sample winner = sample_bsp("{ }");
    put_keep(rivals[_i].loser, &usual);
    put_keep(rivals[_i].winner, &winner);
    ck_assert_msg(entities_in("keep") == 1, "%s lost", rivals[_i].winner);
}
END_TEST

START_TEST(an_archive_opens_if_it_is_clear_which_map_is_meant)
{
    const char *const *two = MEMBERS("maps/keep.bsp", "maps/moat.bsp");
    ck_assert_int_eq(entities_in(write_pk3(game, "x.pk3", MEMBERS("maps/keep.bsp"), &usual)), 4);
    ck_assert_int_eq(entities_in(write_pk3(game, "moat.pk3", two, &usual)), 4);
    bw_assert_contains(refusal(write_pk3(game, "y.pk3", two, &usual)), "holds 2 maps");
    bw_assert_contains(refusal(write_pk3(game, "z.pk3", MEMBERS("a.txt"), &usual)), "holds no map");
}
END_TEST

START_TEST(a_missing_map_is_explained)
{
    write_pk3(game, "a.pk3", MEMBERS("maps/portcullis.bsp"), &usual);
    bw_assert_contains(refusal("portculis"), "did you mean portcullis?");
    bw_assert_contains(refusal("portcullis.bsp"), "did you mean portcullis?");
    bw_assert_contains(refusal("qqqqqqqqqq"), "the nearest name is ");
    bw_assert_contains(refusal("nowhere/keep.bsp"), "nowhere/keep.bsp");
    bw_assert_contains(refusal("nowhere.pk3"), "nowhere.pk3");
    bw_assert_contains(refusal(bw_test_write(game, "keep.txt", FLOOR)), ".yaml, .bsp or .pk3");
    game = "nowhere";
    bw_assert_contains(refusal("crucible"), "nowhere does not exist");
}
END_TEST

START_TEST(a_broken_archive_hides_no_other_and_is_named_when_it_may_matter)
{
    write_pk3(game, "a.pk3", MEMBERS("maps/keep.bsp"), &usual);
    bw_test_write(game, "b.pk3", "<html>Not found</html>");
    ck_assert_int_eq(entities_in("keep"), 4);
    bw_assert_contains(refusal("moat"), "b.pk3 is damaged");
}
END_TEST

START_TEST(a_mutated_archive_is_explained_or_gives_the_same_map)
{
    const char *path = write_pk3(game, "keep.pk3", MEMBERS("maps/keep.bsp"), &usual);
    bw_bytes file;
    bw_error err;
    bw_map *map;
    ck_assert(bw_file_read(path, sizeof usual.bytes, &file, &err));
    ck_assert(bw_library_open(&library, path, &map, &err));
    const uint64_t hash = bw_map_hash(map);
    bw_map_destroy(map);

    bw_random random = bw_random_seeded(9, 0);
    int refused = 0;
    for (int n = 0; n < MUTANTS; n++) {
        const size_t at = (size_t)bw_random_below(&random, (int32_t)file.size);
        const char was = file.data[at];
        file.data[at] = (char)bw_random_bits(&random);
        FILE *out = fopen(path, "wb");
        ck_assert_ptr_nonnull(out);
        fwrite(file.data, 1, n % 4 ? file.size : at, out);
        fclose(out);
        file.data[at] = was;
        if (bw_library_open(&library, path, &map, &err))
            ck_assert_uint_eq(bw_map_hash(map), hash);
        else
            bw_assert_contains(err.message, path);
        refused += !map;
        bw_map_destroy(map);
    }
    ck_assert_int_gt(refused, MUTANTS / 2);
    free(file.data);
}
END_TEST

void add_library_tests(Suite *suite)
{
    TCase *tcase = bw_test_case(suite, "finding maps");
    tcase_add_checked_fixture(tcase, make_game, NULL);
    tcase_add_test(tcase, the_last_archive_wins_whatever_the_case_or_slash);
    BW_TEST_ROWS(tcase, the_copy_that_the_engine_would_load_wins, rivals);
    tcase_add_test(tcase, an_archive_opens_if_it_is_clear_which_map_is_meant);
    tcase_add_test(tcase, a_missing_map_is_explained);
    tcase_add_test(tcase, a_broken_archive_hides_no_other_and_is_named_when_it_may_matter);
    tcase_add_test(tcase, a_mutated_archive_is_explained_or_gives_the_same_map);
}
