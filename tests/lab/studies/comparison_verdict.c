/* Whole comparisons of simulated matches: when they stop, and what they say. */
#include <stdlib.h>
#include <string.h>

#include "../suite.h"
#include "base/random.h"
#include "lab/studies/comparison.h"

enum { WEAPONS = 5, KILLS = 60, MINUTE_MS = 60000 };

static const char *const names[WEAPONS] = { "rocket", "lightning", "railgun", "shotgun",
                                            "machinegun" };
static const float usual[WEAPONS] = { 0.3F, 0.2F, 0.2F, 0.15F, 0.15F };

typedef struct bench {
    bw_tables *tables[BW_SIDES];
    bw_level level;
    bw_fixture fixture;
    bw_edits edits;
    bw_random random;
} bench;

static bench *open_bench(const char *set)
{
    bench *test = BW_NEW(bench, 1);
    test->tables[BW_BEFORE] = bw_test_tables(NULL);
    /* Played on until even the lesser changes are certain. */
    test->tables[BW_AFTER] = bw_test_tables("lab.stopping.relative_precision=1%", set, NULL);
    bw_edits_add(&test->edits, test->tables[BW_BEFORE], test->tables[BW_AFTER]);
    test->level.mode = bw_mode_named("ffa");
    test->fixture.level = &test->level;
    bw_error err;
    ck_assert(bw_roster_parse("average", &test->fixture.roster, &err));
    return test;
}

static void close_bench(bench *test)
{
    bw_edits_free(&test->edits);
    bw_tables_destroy(test->tables[BW_BEFORE]);
    bw_tables_destroy(test->tables[BW_AFTER]);
    free(test);
}

static void play(bench *test, bw_comparison *comparison, int64_t number, const float *shares)
{
    test->fixture.tables = test->tables[number % BW_SIDES];
    bw_outcome outcome = bw_outcome_make(&test->fixture);
    outcome.match.played_ms = outcome.players[0].alive_ms = MINUTE_MS;
    for (int i = 0; i < WEAPONS; i++) {
        const int32_t index = bw_tables_weapon(test->fixture.tables, names[i]);
        if (index == BW_NONE)
            continue;
        bw_weapon_counts *weapon = &outcome.weapons[index];
        for (int kill = 0; kill < KILLS; kill++)
            weapon->kills += bw_random_chance(&test->random, shares[i]);
        weapon->held_ms = 1 + bw_random_below(&test->random, MINUTE_MS / WEAPONS);
        weapon->hits = weapon->damage = 1 + weapon->kills;
        weapon->shots = weapon->hits + bw_random_below(&test->random, KILLS);
        outcome.players[0].kills += weapon->kills;
    }
    bw_comparison_take(comparison, number, &test->fixture, &outcome);
    bw_outcome_free(&outcome);
}

static bw_comparison *compare(bench *test, const float *after, int64_t most_pairs)
{
    bw_comparison *comparison = bw_comparison_create(
        &(bw_comparison_def){ { &test->tables[BW_BEFORE], &test->tables[BW_AFTER] },
                              1,
                              &test->fixture.roster,
                              &test->edits,
                              .is_paired = true });
    for (int64_t pair = 0; pair < most_pairs && !bw_comparison_is_clear(comparison); pair++) {
        play(test, comparison, 2 * pair, usual);
        play(test, comparison, 2 * pair + 1, after);
        bw_comparison_judge(comparison);
    }
    return comparison;
}

static const struct {
    const char *set;
    float after[WEAPONS];
    int64_t most_pairs;
    bool is_clear;
    const char *first, *second;
} stories[] = {
    { "weapons.rocket.damage=50",
      { 0.1F, 0.4F, 0.2F, 0.15F, 0.15F },
      60,
      true,
      "[\"The rocket fell from ",
      "; the lightning took most of it" },
    { "weapons.rocket.damage=200",
      { 0.7F, 0.1F, 0.1F, 0.1F, 0 },
      60,
      true,
      "too large a share of the kills: rocket (since",
      "gauntlet and machinegun (since the change)." },
    { "weapons.rocket.damage=99",
      { 0.3F, 0.2F, 0.2F, 0.15F, 0.15F },
      2000,
      true,
      "[\"It is a tie",
      "a tie to within 2 points" },
    { "weapons.rocket.damage=99",
      { 0.3F, 0.2F, 0.2F, 0.15F, 0.15F },
      10,
      false,
      "[\"No clear change",
      "too close to call" },
    { "weapons.rocket.damage=50",
      { 0, 0.5F, 0.2F, 0.15F, 0.15F },
      3,
      false,
      "[\"Too few matches were played",
      "6 on each side.\"]" },
    { "weapons.rocket.enabled=false",
      { 0, 0.2F, 0.5F, 0.15F, 0.15F },
      60,
      true,
      "[\"The rocket is gone",
      "the railgun took most" },
};

START_TEST(the_sentences_tell_what_happened)
{
    bench *test = open_bench(stories[_i].set);
    bw_comparison *comparison = compare(test, stories[_i].after, stories[_i].most_pairs);
    ck_assert_int_eq(bw_comparison_is_clear(comparison), stories[_i].is_clear);
    json_t *sentences = json_array();
    bw_comparison_explain(comparison, sentences);
    char *said = json_dumps(sentences, 0);
    bw_assert_contains(said, stories[_i].first);
    bw_assert_contains(said, stories[_i].second);
    free(said);
    json_decref(sentences);
    bw_comparison_destroy(comparison);
    close_bench(test);
}
END_TEST

START_TEST(the_weapon_that_gained_is_named_with_no_more_certainty_than_its_verdict)
{
    static const float after[WEAPONS] = { 0.05F, 0.4F, 0.2F, 0.15F, 0.15F };
    bench *test = open_bench("weapons.rocket.damage=50");
    test->tables[BW_AFTER]->lab.stopping.precision = 1;
    const int32_t lightning = bw_tables_weapon(test->tables[BW_AFTER], "lightning");
    int hedged = 0;
    for (int run = 0; run < 20; run++) {
        bw_comparison *comparison = compare(test, after, 60);
        const int32_t share = comparison->subjects.items[lightning].first_reading;
        const bool is_sure = comparison->readings.items[share].verdict == BW_UP;
        json_t *sentences = json_array();
        bw_comparison_explain(comparison, sentences);
        bw_assert_contains(json_string_value(json_array_get(sentences, 0)),
                           is_sure ? "the lightning took" : "the lightning probably took");
        hedged += !is_sure;
        json_decref(sentences);
        bw_comparison_destroy(comparison);
    }
    ck_assert_int_gt(hedged, 0);
    close_bench(test);
}
END_TEST

START_TEST(many_figures_do_not_add_up_to_a_false_difference)
{
    enum { RUNS = 100 };
    bench *test = open_bench("weapons.rocket.damage=99");
    test->tables[BW_AFTER]->lab.stopping.precision = 1;
    int called = 0;
    for (int run = 0; run < RUNS; run++) {
        bw_comparison *comparison = compare(test, usual, 30);
        bool any = false;
        for (int32_t i = 0; i < comparison->readings.count; i++)
            any |= bw_has_moved(comparison->readings.items[i].verdict);
        called += any;
        bw_comparison_destroy(comparison);
    }
    ck_assert_int_le(called, 5);
    close_bench(test);
}
END_TEST

static const struct {
    const char *set, *bots, *unseated;
} seatings[] = {
    { "skills.pro.perception.reaction_time=1s", "average:2", "pro" },
    { "skills.pro.perception.reaction_time=1s", "average,pro", NULL },
    { "skills.pro.perception.reaction_time=1s", "4.5", NULL },
    { "skills.pro.perception.reaction_time=1s", "3.5", "pro" },
    { "skills.base.momentum.item=77%", "average", NULL },
    { "weapons.rocket.damage=1", "average", NULL },
};

START_TEST(an_edited_preset_that_nobody_plays_is_noticed)
{
    bench *test = open_bench(seatings[_i].set);
    bw_error err;
    ck_assert(bw_roster_parse(seatings[_i].bots, &test->fixture.roster, &err));
    const bw_unseated found = bw_edits_unseated(&test->edits, &test->fixture.roster,
                                                test->tables[BW_BEFORE], test->tables[BW_AFTER]);
    ck_assert_pstr_eq(found.names[0], seatings[_i].unseated);
    ck_assert_int_eq(found.is_all, seatings[_i].unseated != NULL);
    close_bench(test);
}
END_TEST

void add_verdict_tests(Suite *suite)
{
    TCase *tests = bw_test_case(suite, "verdict");
    BW_TEST_ROWS(tests, the_sentences_tell_what_happened, stories);
    tcase_add_test(tests, the_weapon_that_gained_is_named_with_no_more_certainty_than_its_verdict);
    tcase_add_test(tests, many_figures_do_not_add_up_to_a_false_difference);
    BW_TEST_ROWS(tests, an_edited_preset_that_nobody_plays_is_noticed, seatings);
}
