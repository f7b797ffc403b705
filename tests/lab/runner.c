/* The pool of threads. */
#include "lab/runner.h"

#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "lab/loaded_map.h"
#include "suite.h"

typedef struct probe {
    bw_fixture fixture;
    int64_t count, stop_after, barrier;
    int64_t taken, most_ahead, open_states, counted, heard, shots;
    uint64_t hash; /**< Of the outcomes so far. */
    uint64_t salt; /**< What `hash` was at the barrier. */
} probe;

static bw_next_match plan(void *context, int64_t number, bw_fixture *out)
{
    probe *test = context;
    if (number == test->count)
        return BW_PLAN_END;
    if (number == test->barrier && test->taken < number)
        return BW_PLAN_WAIT;
    if (number == test->barrier)
        test->salt = test->hash;
    if (number - test->taken > test->most_ahead)
        test->most_ahead = number - test->taken;
    *out = test->fixture;
    out->seed = (uint64_t)number + test->salt;
    /* Long matches first, so that later ones finish before them. */
    out->duration_ms = number % 3 == 0 ? 6000 : 500;
    return BW_PLAN_PLAY;
}

static bool take(void *context, int64_t number, const bw_fixture *fixture,
                 const bw_outcome *outcome)
{
    probe *test = context;
    ck_assert_int_eq(number, test->taken++);
    ck_assert_int_ge(outcome->match.played_ms, fixture->duration_ms);
    test->hash = bw_hash(test->hash, outcome->players,
                         sizeof *outcome->players * (size_t)outcome->player_count);
    for (int32_t i = 0; i < outcome->weapon_count; i++)
        test->shots += outcome->weapons[i].shots;
    const bw_item_counts *armour =
        &outcome->items[bw_tables_item(fixture->tables, "yellow_armour")];
    ck_assert_int_eq(armour->offered_ms, outcome->match.played_ms);
    ck_assert(armour->pickups == 0 ? armour->lying_ms > 0 : armour->lying_ms < armour->offered_ms);
    ck_assert(armour->boosted_ms >= 0 &&
              armour->boosted_ms <= armour->offered_ms - armour->lying_ms);
    return test->taken != test->stop_after;
}

static void *begin(void *context, int64_t number, const bw_fixture *fixture)
{
    (void)number, (void)fixture;
    ((probe *)context)->open_states++;
    return BW_NEW(int64_t, 1);
}

static void hear(void *state, const bw_match *match, const bw_event *event)
{
    (void)match;
    *(int64_t *)state += event->kind == BW_EVENT_SHOT;
}

static void collect(void *context, void *state, bool counts)
{
    probe *test = context;
    test->open_states--;
    test->counted += counts;
    test->heard += counts ? *(int64_t *)state : 0;
    free(state);
}

static bool run(probe *test, int32_t jobs, const char *bots, bw_error *err)
{
    bw_loaded_map *loaded = bw_loaded_map_hold(BW_NEW(bw_loaded_map, 1));
    bw_tables *tables = bw_test_tables(NULL);
    ck_assert(bw_map_from_yaml("pit", pit_yaml, strlen(pit_yaml), &loaded->map, err));
    ck_assert(bw_level_create(loaded->map, bw_mode_named("ffa"), &loaded->level, err));
    test->fixture =
        (bw_fixture){ tables, loaded->level, .nav = bw_loaded_map_nav(loaded, tables, NULL, err) };
    ck_assert(bw_roster_parse(bots, &test->fixture.roster, err));
    const bw_run_def def = {
        .planner = { plan, take, test },
        .observer = { .begin = begin, .event = hear, .collect = collect, .context = test },
        .jobs = jobs
    };
    const bool ok = bw_run(&def, err);
    ck_assert_int_eq(test->open_states, 0);
    ck_assert_int_eq(test->counted, test->taken);
    ck_assert_int_eq(test->heard, test->shots);
    bw_loaded_map_release(loaded);
    bw_tables_destroy(tables);
    return ok;
}

START_TEST(outcomes_do_not_depend_on_the_threads_even_if_the_plan_reads_them)
{
    probe one = { .count = 12, .barrier = 7 };
    probe many = one;
    bw_error err;
    ck_assert(run(&one, 1, "pro:3", &err));
    ck_assert(run(&many, 5, "pro:3", &err));
    ck_assert_int_eq(many.taken, 12);
    ck_assert_int_gt(many.shots, 0);
    ck_assert_uint_eq(one.hash, many.hash);
}
END_TEST

START_TEST(an_endless_plan_is_read_only_a_little_ahead_and_can_be_stopped)
{
    probe test = { .count = INT64_MAX, .barrier = BW_NONE, .stop_after = 4 };
    bw_error err;
    ck_assert(run(&test, 2, "pro:2", &err));
    ck_assert_int_eq(test.taken, 4);
    ck_assert_int_le(test.most_ahead, 8);
}
END_TEST

START_TEST(a_match_that_cannot_start_fails_the_run)
{
    probe test = { .count = 5, .barrier = BW_NONE };
    bw_error err;
    ck_assert(!run(&test, 2, "nobody", &err));
    bw_assert_contains(err.message, "nobody");
}
END_TEST

void add_runner_tests(Suite *suite)
{
    TCase *tests = bw_test_case(suite, "runner");
    tcase_add_test(tests, outcomes_do_not_depend_on_the_threads_even_if_the_plan_reads_them);
    tcase_add_test(tests, an_endless_plan_is_read_only_a_little_ahead_and_can_be_stopped);
    tcase_add_test(tests, a_match_that_cannot_start_fails_the_run);
}
