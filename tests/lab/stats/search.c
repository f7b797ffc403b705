/* The noisy search, on made-up outcomes of each awkward shape. */
#include "lab/stats/search.h"

#include <math.h>
#include <stdlib.h>

#include "../suite.h"
#include "base/random.h"

enum { CANDIDATES = 101, HOME = 50, BATCH = 4, MOST_LOOKS = 800, RUNS = 60 };

static const double tolerance = 2, noise = 5;

static double slope(int32_t at)
{
    return 0.6 * at;
}

static double falling(int32_t at)
{
    return 60 / (1 + exp((at - 40) / 6.0));
}

static double flat(int32_t at)
{
    (void)at;
    return 20;
}

static double stairs(int32_t at)
{
    return at < 30 ? 5 : at < 37 ? 18 : 40;
}

static double hill(int32_t at)
{
    return 40 - abs(at - 70) * 0.5;
}

static const struct shape {
    const char *why;
    double (*outcome)(int32_t at);
    double goal;
    bool in_reach;
} shapes[] = {
    { "a slope", slope, 41, true },
    { "a steep fall", falling, 12, true },
    { "flat, on the goal", flat, 20, true },
    { "a narrow stair", stairs, 18, true },
    { "a peak between first looks", hill, 39, true },
    { "beyond the end", slope, 70, false },
    { "flat, off the goal", flat, 28, false },
    { "a jump over the goal", stairs, 29, false },
};

static void look(const struct shape *shape, int32_t at, bw_random *random, bw_search_def *search)
{
    bw_samples *samples = &search->samples[at];
    for (int i = 0; i < BATCH; i++) {
        double seen = shape->outcome(at);
        for (int part = 0; part < 3; part++)
            seen += noise * bw_random_between(random, -1, 1);
        const double before = (double)samples->count++, step = seen - samples->mean;
        samples->mean += step / (before + 1);
        if (before > 0)
            samples->variance =
                samples->variance * (before - 1) / before + step * step / (before + 1);
    }
}

static int run(const struct shape *shape, uint64_t seed, bw_advice *advice)
{
    bw_random random = bw_random_seeded(seed, 0);
    static bw_search_settings shipped;
    if (shipped.pooled_samples == 0) {
        bw_tables *tables = bw_test_tables(NULL);
        shipped = tables->lab.tune.search;
        bw_tables_destroy(tables);
    }
    bw_search_def search = { CANDIDATES, HOME, shape->goal, tolerance, shipped, { { 0 } } };
    int looks = 0;
    for (int32_t at = 0; at < CANDIDATES; at += CANDIDATES / 4, looks += BATCH)
        look(shape, at, &random, &search);
    for (bw_search_advise(&search, advice); !advice->is_settled && looks < MOST_LOOKS;
         looks += 2 * BATCH) {
        look(shape, advice->best, &random, &search);
        look(shape, advice->rival, &random, &search);
        bw_search_advise(&search, advice);
    }
    return looks;
}

START_TEST(the_search_ends_with_the_right_answer)
{
    const struct shape *shape = &shapes[_i];
    int right = 0, looks = 0;
    for (uint64_t seed = 0; seed < RUNS; seed++) {
        bw_advice advice;
        looks += run(shape, seed, &advice);
        double least_miss = INFINITY;
        for (int32_t at = 0; at < CANDIDATES; at++)
            least_miss = fmin(least_miss, fabs(shape->outcome(at) - shape->goal));
        const double miss = fabs(shape->outcome(advice.best) - shape->goal);
        right += shape->in_reach
                     ? advice.state == BW_SEARCH_FOUND && miss <= tolerance
                     : advice.state == BW_SEARCH_OUT_OF_REACH && miss <= least_miss + 2 * tolerance;
    }
    ck_assert_msg(right >= RUNS * 0.93, "%s: right %d times of %d", shape->why, right, RUNS);
    /* Measuring every candidate as closely would take 4,000. */
    ck_assert_msg(looks / RUNS < 250, "%s: %d looks", shape->why, looks / RUNS);
}
END_TEST

START_TEST(a_setting_that_does_nothing_stays_near_home)
{
    int distance = 0;
    for (uint64_t seed = 0; seed < RUNS; seed++) {
        bw_advice advice;
        run(&(struct shape){ "", flat, 20, true }, seed, &advice);
        distance += abs(advice.best - HOME);
    }
    ck_assert_int_lt(distance / RUNS, CANDIDATES / 6);
}
END_TEST

void add_search_tests(Suite *suite)
{
    TCase *tests = bw_test_case(suite, "search");
    BW_TEST_ROWS(tests, the_search_ends_with_the_right_answer, shapes);
    tcase_add_test(tests, a_setting_that_does_nothing_stays_near_home);
}
