/* The statistics, on simulated matches whose long-run values are known. */
#include "lab/stats/estimate.h"

#include <math.h>

#include "../suite.h"
#include "base/random.h"

static const bw_lab lab = { .stopping = { .fewest_pairs = 8, .typical_effect = 1 } };

typedef struct game {
    const char *why;
    float share;   /**< The weapon's, in the long run. */
    float streak;  /**< How far one match's own share may stray, as a part of that. */
    int32_t kills; /**< A match has from 0 to this many. */
} game;

static const game games[] = {
    { "a common weapon", 0.3F, 0, 40 },
    { "kills that come in streaks", 0.3F, 1, 40 },
    { "a rare weapon", 0.02F, 1, 40 },
    { "matches with hardly a kill", 0.5F, 0.5F, 3 },
};

static bw_ratio play(const game *rules, bw_random *random)
{
    const float share = rules->share * (1 + rules->streak * bw_random_between(random, -1, 1));
    bw_ratio match = { 0, bw_random_below(random, rules->kills + 1) };
    for (int kill = 0; kill < (int)match.whole; kill++)
        match.part += bw_random_chance(random, share);
    return match;
}

static bw_contrast add_pair(bw_moments *moments, const game *before, const game *after,
                            bw_random *random)
{
    const bw_ratio first = play(before, random);
    bw_moments_add(moments, first, play(after, random));
    return bw_contrast_of(moments, 1, (const double[]){ 1, 1 });
}

START_TEST(looking_after_every_pair_calls_few_false_differences)
{
    enum { RUNS = 300, PAIRS = 150 };
    bw_random random = bw_random_seeded(1, (uint64_t)_i);
    int called = 0;
    int naive = 0;
    for (int run = 0; run < RUNS; run++) {
        bw_moments moments = { 0 };
        bool was_called = false;
        bool was_outside = false;
        for (int pair = 0; pair < PAIRS; pair++) {
            const bw_contrast contrast = add_pair(&moments, &games[_i], &games[_i], &random);
            was_called |= bw_has_moved(bw_judge(&contrast, BW_RISK, 0, &lab));
            was_outside |= fabs(contrast.change.value) > bw_estimate_reach(contrast.change);
        }
        called += was_called;
        naive += was_outside;
    }
    ck_assert_msg(called <= BW_RISK * RUNS, "%s: %d false calls", games[_i].why, called);
    ck_assert_msg(naive > 2 * BW_RISK * RUNS, "%s does not tempt a plain interval", games[_i].why);
}
END_TEST

START_TEST(intervals_cover_the_long_run_value)
{
    enum { RUNS = 1000, PAIRS = 40 };
    bw_random random = bw_random_seeded(2, (uint64_t)_i);
    const game *before = &games[_i];
    game after = *before;
    after.share *= 0.8F;
    int sides = 0;
    int changes = 0;
    for (int run = 0; run < RUNS; run++) {
        bw_moments moments = { 0 };
        bw_contrast found;
        for (int pair = 0; pair < PAIRS; pair++)
            found = add_pair(&moments, before, &after, &random);
        const bw_bounds side = bw_side_bounds(found.sides[BW_BEFORE], true);
        sides += side.low <= before->share && before->share <= side.high;
        changes += fabs(found.change.value - (after.share - before->share)) <=
                   bw_estimate_reach(found.change);
    }
    ck_assert_msg(sides >= 920 && sides <= 975 && changes >= 925 && changes <= 975, "%s: %d and %d",
                  before->why, sides, changes);
}
END_TEST

/** Counts the first verdict of each run. */
static void count_verdicts(float share_after, double margin, int runs, int *verdicts)
{
    bw_random random = bw_random_seeded(3, 0);
    game after = games[0];
    after.share = share_after;
    for (int run = 0; run < runs; run++) {
        bw_moments moments = { 0 };
        bw_verdict verdict = BW_UNCLEAR;
        while (verdict == BW_UNCLEAR) {
            const bw_contrast contrast = add_pair(&moments, &games[0], &after, &random);
            verdict = bw_judge(&contrast, BW_RISK, margin, &lab);
        }
        verdicts[verdict]++;
    }
}

START_TEST(a_tie_is_called_a_tie_and_a_change_of_the_margin_is_not)
{
    int level[BW_DOWN + 1] = { 0 };
    count_verdicts(games[0].share, 0.05, 100, level);
    ck_assert_int_ge(level[BW_SAME], 95);
    int fallen[BW_DOWN + 1] = { 0 };
    count_verdicts(games[0].share - 0.05F, 0.05, 100, fallen);
    ck_assert_int_ge(fallen[BW_DOWN], 95);
}
END_TEST

START_TEST(with_equal_wholes_it_is_the_paired_t_test)
{
    static const double before[] = { 3, 9, 4, 8 };
    static const double after[] = { 4, 12, 6, 14 };
    bw_moments moments = { 0 };
    for (int i = 0; i < BW_COUNT(before); i++)
        bw_moments_add(&moments, (bw_ratio){ before[i], 1 }, (bw_ratio){ after[i], 1 });
    const bw_estimate change = bw_contrast_of(&moments, 1, (const double[]){ 0, 0 }).change;
    ck_assert_double_eq_tol(change.value, 3, 1e-9);
    ck_assert_double_eq_tol(bw_estimate_reach(change), 3.182446 * sqrt(14. / 3 / 4), 1e-6);
    ck_assert_double_eq_tol(bw_t_95(6), 2.446912, 2e-4);
    ck_assert_double_eq_tol(bw_t_95(30), 2.042272, 1e-5);
}
END_TEST

START_TEST(a_difference_between_maps_is_not_noise)
{
    bw_moments maps[2] = { 0 };
    for (int i = 0; i < 10; i++) {
        bw_moments_add(&maps[0], (bw_ratio){ 10, 100 }, (bw_ratio){ 10, 100 });
        bw_moments_add(&maps[1], (bw_ratio){ 90, 100 }, (bw_ratio){ 50, 100 });
    }
    const bw_estimate change = bw_contrast_of(maps, 2, (const double[]){ 0, 0 }).change;
    ck_assert_double_eq_tol(change.value, -0.2, 1e-9);
    ck_assert_double_lt(change.error, 1e-9);
    ck_assert_int_eq(change.freedom, 18);
}
END_TEST

START_TEST(a_few_kills_prove_no_tie)
{
    bw_moments moments = { 0 };
    for (int i = 0; i < 20; i++)
        bw_moments_add(&moments, (bw_ratio){ 0, 1 }, (bw_ratio){ 0, 1 });
    const bw_contrast contrast = bw_contrast_of(&moments, 1, (const double[]){ 1, 1 });
    ck_assert_int_eq(bw_judge(&contrast, BW_RISK, 0.02, &lab), BW_UNCLEAR);
}
END_TEST

void add_estimate_tests(Suite *suite)
{
    TCase *tests = bw_test_case(suite, "estimate");
    BW_TEST_ROWS(tests, looking_after_every_pair_calls_few_false_differences, games);
    BW_TEST_ROWS(tests, intervals_cover_the_long_run_value, games);
    tcase_add_test(tests, a_tie_is_called_a_tie_and_a_change_of_the_margin_is_not);
    tcase_add_test(tests, with_equal_wholes_it_is_the_paired_t_test);
    tcase_add_test(tests, a_difference_between_maps_is_not_noise);
    tcase_add_test(tests, a_few_kills_prove_no_tie);
}
