/* A frame allocates nothing. The linker sends this program's allocations through the counters. */
#include <stdlib.h>

#include "match/match.h"
#include "suite.h"
#include "world/map/library.h"

static int64_t allocations;

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names. */
void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *old, size_t size);

void *__wrap_malloc(size_t size)
{
    allocations++;
    return __real_malloc(size);
}

void *__wrap_calloc(size_t count, size_t size)
{
    allocations++;
    return __real_calloc(count, size);
}

void *__wrap_realloc(void *old, size_t size)
{
    allocations++;
    return __real_realloc(old, size);
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

static const struct {
    const char *map, *bots;
    const char *mode;
} games[] = { { "crucible", "pro:8", "ffa" }, { "bastions", "expert:8", "ctf" } };

START_TEST(a_frame_allocates_nothing)
{
    bw_tables *tables = bw_test_tables(NULL);
    bw_error err;
    bw_map *map = NULL;
    bw_level *level = NULL;
    bw_match *match = NULL;
    bw_roster roster;
    const bw_library library = { .data_dir = bw_test_source("data") };
    ck_assert(bw_roster_parse(games[_i].bots, &roster, &err));
    ck_assert(bw_library_open(&library, games[_i].map, &map, &err));
    ck_assert(bw_level_create(map, bw_mode_named(games[_i].mode), &level, &err));
    const bw_match_def def = {
        .tables = tables, .level = level, .roster = &roster, .duration_ms = 60000, .seed = 1
    };
    allocations = 0;
    ck_assert(bw_match_create(&def, &match, &err));
    ck_assert_int_gt(allocations, 0);

    allocations = 0;
    while (!bw_match_is_over(match))
        bw_match_step(match);
    const int64_t made = allocations;
    ck_assert_int_eq(made, 0);
    ck_assert_int_gt(bw_match_tally(match)->deaths_by[BW_CAUSE_WEAPON], 0);
    bw_match_destroy(match);
    bw_level_destroy(level);
    bw_map_destroy(map);
    bw_tables_destroy(tables);
}
END_TEST

void add_frame_tests(Suite *suite)
{
    TCase *tcase = bw_test_case(suite, "frames");
    BW_TEST_ROWS(tcase, a_frame_allocates_nothing, games);
}
