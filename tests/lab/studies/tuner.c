/* The tuner as a whole, steering made-up matches. */
#include "lab/studies/tuner.h"

#include <math.h>
#include <stdlib.h>

#include "../suite.h"
#include "base/random.h"

enum { KILLS = 60, ROUND = 600, MOST_ROUNDS = 3, RUNS = 10 };

static double by_damage(double damage)
{
    return damage / (damage + 400);
}

static double by_breakpoint(double damage)
{
    return damage < 125 ? 0.2 : 0.4;
}

static const struct goal {
    const char *why;
    double (*share)(double damage);
    double goal;
    bw_tuning wanted;
    const char *range; /* Of damage. */
} goals[] = {
    { "one setting", by_damage, 0.35, BW_TUNING_MET, "=25..400" },
    { "beyond one setting", by_damage, 0.7, BW_TUNING_OUT_OF_REACH, "=25..400" },
    { "atop a breakpoint", by_breakpoint, 0.4, BW_TUNING_MET, "=25..400" },
    { "within a breakpoint", by_breakpoint, 0.3, BW_TUNING_OUT_OF_REACH, "=25..400" },
    { "past a range by a hair", by_damage, 0.53, BW_TUNING_OUT_OF_REACH, "=25..400" },
    { "far above the first range", by_damage, 0.9, BW_TUNING_MET, "" },
    { "below the first range", by_damage, 0.02, BW_TUNING_MET, "" },
    { "beyond any range", by_breakpoint, 0.7, BW_TUNING_OUT_OF_REACH, "" },
};

static bw_tuning steer(bw_tuner *tuner, const struct goal *goal, uint64_t seed)
{
    bw_random random = bw_random_seeded(seed, 0);
    int played = 0;
    for (bw_batch batch = { .count = 1 }; batch.count > 0;) {
        batch = bw_tuner_next(tuner, (double)(played % ROUND) / ROUND);
        for (int64_t i = 0; i < batch.count; i++) {
            const int32_t trial = batch.trials[i % batch.trial_count];
            const float share = (float)goal->share(tuner->trials[trial].value);
            bw_ratio seen = { 0, KILLS };
            for (int kill = 0; kill < KILLS; kill++)
                seen.part += bw_random_chance(&random, share);
            bw_tuner_observe(tuner, trial, seen);
            if (++played % ROUND == 0 &&
                (played == MOST_ROUNDS * ROUND || bw_tuner_has_answer(tuner)))
                return bw_tuner_finish(tuner);
        }
    }
    return bw_tuner_finish(tuner);
}

START_TEST(the_tuner_meets_a_goal_or_says_why_not)
{
    const struct goal *goal = &goals[_i];
    const char *name = bw_test_format("weapons.railgun.damage%s", goal->range);
    bw_tables *tables = bw_test_tables(NULL);
    bw_pool pool = { 0 };
    bw_parameter parameter;
    bw_objective objective;
    bw_error err;
    int right = 0;
    for (uint64_t seed = 0; seed < RUNS; seed++) {
        ck_assert(bw_parameter_read(tables, name, &pool, &parameter, &err));
        ck_assert(bw_objective_read(tables, "", &parameter, true, &pool, &objective, &err));
        bw_tuner *tuner = BW_NEW(bw_tuner, 1);
        bw_tuner_begin(&(bw_tuner_def){ &parameter, &objective, 2, goal->goal, 0.02, 4, 8,
                                        &tables->lab, false },
                       tuner);
        const bw_tuning status = steer(tuner, goal, seed);
        const double miss = fabs(goal->share(tuner->trials[tuner->chosen].value) - goal->goal);
        const bool is_toss_up = miss > 0.02 && miss < 0.035 && goal->wanted != BW_TUNING_MET;
        right += (status == goal->wanted && (miss <= 0.02) == (status == BW_TUNING_MET)) ||
                 (is_toss_up && status == BW_TUNING_CLOSE);
        ck_assert_int_ne(status, BW_TUNING_UNFINISHED);
        free(tuner);
    }
    ck_assert_msg(right >= RUNS - 1, "%s: right %d times of %d", goal->why, right, RUNS);
    bw_pool_free(&pool);
    bw_tables_destroy(tables);
}
END_TEST

void add_tuner_tests(Suite *suite)
{
    BW_TEST_ROWS(bw_test_case(suite, "tuner"), the_tuner_meets_a_goal_or_says_why_not, goals);
}
