/* Ratings, fitted to simulated duels whose true strengths are known. */
#include "lab/stats/rating.h"

#include <math.h>

#include "../suite.h"
#include "base/random.h"
#include "lab/studies/round_robin.h"

typedef struct field {
    const char *why;
    int32_t count, rounds, anchor;
    double spacing; /* Elo between neighbours. */
    int32_t deaths; /* In a pair of duels, at most. */
    float streaks;  /* The chance that a fight ends as the one before did, whoever is better. */
} field;

static const field fields[] = {
    { "two equals", 2, 40, 0, 0, 40, 0 },
    { "a short run, with streaks", 2, 6, 1, 100, 40, 0.5F },
    { "wide gaps, with whitewashes", 5, 8, 2, 400, 40, 0.3F },
    { "hardly a death, about the mean", 4, 10, BW_NONE, 150, 3, 0 },
    { "long streaks", 4, 20, 0, 100, 40, 0.8F },
};

/* The share of the points that goes to one who leads by this much. */
static double share_of_elo(double lead)
{
    return 1 / (1 + pow(10, -lead / 400));
}

static void simulate(const field *of, uint64_t seed, bw_crosstable *table)
{
    bw_random random = bw_random_seeded(seed, 0);
    *table = (bw_crosstable){ .count = of->count };
    for (int32_t a = 0; a < of->count; a++) {
        for (int32_t b = 0; b < a; b++) {
            const float share = (float)share_of_elo((a - b) * of->spacing);
            for (int32_t round = 0; round < of->rounds; round++) {
                const int32_t deaths =
                    of->deaths / 2 + bw_random_below(&random, of->deaths / 2 + 1);
                int32_t won = 0;
                bool wins = false;
                for (int32_t i = 0; i < deaths; i++) {
                    if (i == 0 || !bw_random_chance(&random, of->streaks))
                        wins = bw_random_chance(&random, share);
                    won += wins;
                }
                bw_crosstable_add(table, a, b, won, deaths - won);
            }
        }
    }
}

START_TEST(intervals_cover_the_truth)
{
    const field *of = &fields[_i];
    const double middle = of->anchor == BW_NONE ? (of->count - 1) / 2.0 : of->anchor;
    int covered = 0, tried = 0;
    for (uint64_t seed = 0; tried < 800; seed++) {
        static bw_crosstable table;
        bw_rating_fit fit;
        simulate(of, seed, &table);
        bw_rating_fit_to(&table, &fit);
        for (int32_t player = 0; player < of->count; player++) {
            const bw_elo rating = bw_rating_of(&fit, player, of->anchor);
            const double truth = BW_ANCHOR_ELO + (player - middle) * of->spacing;
            tried += player != of->anchor;
            covered += player != of->anchor && rating.low <= truth && truth <= rating.high;
        }
    }
    const double share = (double)covered / tried;
    ck_assert_msg(share > 0.925 && share < 0.98, "%s: covered %.3f", of->why, share);
}
END_TEST

START_TEST(whitewashes_give_finite_ratings_in_order)
{
    static bw_crosstable table;
    const int32_t counts[] = { 2, 5, BW_MAX_RATED }, points[] = { 1, 10000, 20 };
    table = (bw_crosstable){ .count = counts[_i] };
    for (int32_t a = 0; a < table.count; a++)
        for (int32_t b = a + 1; b < table.count; b++)
            bw_crosstable_add(&table, a, b, 0, points[_i]);
    bw_rating_fit fit;
    bw_rating_fit_to(&table, &fit);
    for (int32_t player = 1; player < table.count; player++)
        ck_assert_double_gt(fit.strength[player], fit.strength[player - 1]);
    const bw_elo best = bw_rating_of(&fit, table.count - 1, 0);
    ck_assert(isfinite(best.low) && isfinite(best.high));
    ck_assert_double_lt(best.low, best.elo);
    ck_assert_double_gt(best.high, best.elo);
    ck_assert_double_ge(best.high - best.elo + 1e-6, best.elo - best.low);
}
END_TEST

START_TEST(three_points_in_four_are_worth_191)
{
    static bw_crosstable table = { .count = 2 };
    for (int32_t i = 0; i < 1000; i++)
        bw_crosstable_add(&table, 0, 1, 20 + i % 2 * 20, 10);
    bw_rating_fit fit;
    bw_rating_fit_to(&table, &fit);
    ck_assert_double_eq_tol(bw_rating_of(&fit, 0, 1).elo, BW_ANCHOR_ELO + 190.85, 0.1);
    ck_assert(bw_ratings_differ(&fit, 0, 1) && bw_ratings_differ(&fit, 1, 0));
}
END_TEST

/* The ladder looks after every round, which must not cost the intervals their honesty. */
START_TEST(stopping_when_clear_keeps_ties_and_coverage)
{
    enum { RUNS = 200, PLAYERS = 3, DEATHS = 14 };
    static const double truths[PLAYERS] = { 0, 0, 300 };
    bw_tables *tables = bw_test_tables("lab.margin.rating=50", NULL);
    int covered = 0, tied = 0;
    for (uint64_t seed = 0; seed < RUNS; seed++) {
        static bw_round_robin duels;
        duels = (bw_round_robin){ .table.count = PLAYERS };
        bw_random random = bw_random_seeded(seed, 0);
        for (int64_t number = 0; number % bw_round_robin_length(PLAYERS) != 0 ||
                                 !bw_round_robin_is_clear(&duels, &tables->lab);
             number++) {
            const bw_duel duel = bw_round_robin_duel(PLAYERS, number);
            const double share = share_of_elo(truths[duel.seats[0]] - truths[duel.seats[1]]);
            int64_t deaths[2] = { 0 };
            for (int i = 0; i < DEATHS; i += 2)
                deaths[bw_random_chance(&random, (float)share)] += 2;
            bw_round_robin_record(&duels, number, deaths);
        }
        bw_rating_fit fit;
        bw_rating_fit_to(&duels.table, &fit);
        const bw_elo best = bw_rating_of(&fit, 2, 0);
        covered += best.low <= BW_ANCHOR_ELO + truths[2] && BW_ANCHOR_ELO + truths[2] <= best.high;
        tied += !bw_ratings_differ(&fit, 0, 1);
    }
    ck_assert_msg(covered >= RUNS * 0.91 && tied >= RUNS * 0.91, "covered %d and tied %d of %d",
                  covered, tied, RUNS);
    bw_tables_destroy(tables);
}
END_TEST

void add_rating_tests(Suite *suite)
{
    TCase *tests = bw_test_case(suite, "rating");
    BW_TEST_ROWS(tests, intervals_cover_the_truth, fields);
    tcase_add_loop_test(tests, whitewashes_give_finite_ratings_in_order, 0, 3);
    tcase_add_test(tests, stopping_when_clear_keeps_ties_and_coverage);
    tcase_add_test(tests, three_points_in_four_are_worth_191);
}
