#include "base/history.h"

#include "base/random.h"
#include "base/trig.h"
#include "cases.h"

typedef struct answers {
    float mean, trend, spread;
} answers;

/* A steady climb with a wave on it. A step of 0 means irregular frames. */
static answers follow_a_wave(float step, float period)
{
    bw_random random = bw_random_seeded(4, 0);
    bw_history history = { 0 };
    bw_fading fading = { 0 };
    bw_history_add(&history, &fading, 0);
    for (double time = 0; time < 60 - 1e-4;) {
        const float seconds =
            bw_min(step > 0 ? step : bw_random_between(&random, 0.004F, 0.1F), (float)(60 - time));
        const float middle = (float)time + seconds / 2;
        bw_fading_set(&fading, seconds);
        bw_history_add(&history, &fading, 3 * middle + 10 * bw_sin(90 * middle));
        time += (double)seconds;
    }
    return (answers){ bw_history_mean(&history, period), bw_history_trend(&history, period),
                      bw_history_spread(&history, period) };
}

static const float periods[] = { 2, 5, 15, 60, 600 };

START_TEST(history_does_not_depend_on_the_frame_rate)
{
    const answers fine = follow_a_wave(1.F / 125, periods[_i]);
    const answers others[] = { follow_a_wave(1.F / 20, periods[_i]),
                               follow_a_wave(0, periods[_i]) };
    for (int32_t i = 0; i < BW_COUNT(others); i++) {
        ck_assert_float_eq_tol(others[i].mean, fine.mean, 0.1F);
        ck_assert_float_eq_tol(others[i].trend, fine.trend, 0.1F);
        ck_assert_float_eq_tol(others[i].spread, fine.spread, 0.1F);
    }
}
END_TEST

START_TEST(a_horizon_forgets_nine_tenths_and_a_ramp_gives_its_slope)
{
    bw_history step = { 0 };
    bw_history ramp = { 0 };
    bw_fading fading = { 0 };
    bw_fading_set(&fading, 0.05F);
    bw_history_add(&step, &fading, 0);
    for (int32_t tick = 0; tick < 60; tick++)
        bw_history_add(&step, &fading, 100);
    ck_assert_float_eq_tol(bw_history_mean(&step, 3), 90, 0.01F);
    ck_assert_float_eq_tol(bw_history_spread(&step, 3), 30, 0.01F);
    for (int32_t tick = 0; tick < 1200; tick++)
        bw_history_add(&ramp, &fading, -0.35F * (float)tick);
    ck_assert_float_eq_tol(bw_history_trend(&ramp, 4), -7, 0.02F);
}
END_TEST

START_TEST(the_ellipsoid_of_a_point_that_paces_lies_along_its_path)
{
    bw_random random = bw_random_seeded(6, (uint64_t)_i);
    const float pitch = bw_random_between(&random, -80, 80);
    const bw_axes path = bw_axes_of((bw_angles){ pitch, bw_random_between(&random, -180, 180) }, 0);
    const bw_vec3 centre = { 30000, -20000, 500 };
    bw_trail trail = { 0 };
    bw_fading fading = { 0 };
    bw_fading_set(&fading, 0.05F);
    for (int32_t tick = 0; tick < 2400; tick++) {
        const bw_vec3 along = bw_advance(centre, path.forward, 100 * bw_sin(18 * (float)tick));
        bw_trail_add(&trail, &fading, bw_advance(along, path.right, 20 * bw_cos(18 * (float)tick)));
    }
    const bw_ellipsoid shape = bw_trail_ellipsoid(&trail, 40);
    ck_assert_float_lt(bw_distance(shape.centre, centre), 3);
    ck_assert_float_gt(fabsf(bw_dot(shape.axes[0], path.forward)), 0.999F);
    ck_assert_float_eq_tol(shape.radii[0], 70.7F, 1);
    ck_assert_float_eq_tol(shape.radii[1], 14.1F, 0.5F);
    ck_assert_float_lt(shape.radii[2], 0.5F);
    ck_assert_float_eq_tol(bw_trail_spread(&trail, 40), 72.1F, 1);
}
END_TEST

START_TEST(a_habit_agrees_with_a_trail_at_its_horizon)
{
    bw_random random = bw_random_seeded(5, (uint64_t)_i);
    bw_fading fading = { 0 };
    bw_trail trail = { 0 };
    bw_habit habit = { 0 };
    bw_trail_add(&trail, &fading, habit.mean);
    for (int32_t tick = 0; tick < 200; tick++) {
        const float x = bw_random_between(&random, -100, 300);
        const bw_vec3 value = bw_v3(x, bw_random_between(&random, -300, 300), 0);
        bw_fading_set(&fading, bw_random_between(&random, 0.01F, 0.1F));
        bw_trail_add(&trail, &fading, value);
        bw_habit_add(&habit, 3, fading.seconds, value);
        ck_assert_float_lt(bw_distance(habit.mean, bw_trail_mean(&trail, 3)), 0.5F);
        ck_assert_float_eq_tol(sqrtf(habit.variance), bw_trail_spread(&trail, 3), 0.5F);
    }
}
END_TEST

void add_history_cases(Suite *suite)
{
    TCase *tcase = bw_test_case(suite, "history");
    BW_TEST_ROWS(tcase, history_does_not_depend_on_the_frame_rate, periods);
    tcase_add_loop_test(tcase, a_habit_agrees_with_a_trail_at_its_horizon, 0, 3);
    tcase_add_test(tcase, a_horizon_forgets_nine_tenths_and_a_ramp_gives_its_slope);
    tcase_add_loop_test(tcase, the_ellipsoid_of_a_point_that_paces_lies_along_its_path, 0, 10);
}
