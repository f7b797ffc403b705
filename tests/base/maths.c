#include "base/random.h"
#include "base/trig.h"
#include "cases.h"

enum { TRIALS = 20000 };

static const double degree = 3.14159265358979323846 / 180;

/* Check logs every assertion that passes, which is too slow for this many. */
static void expect_near(const char *what, float input, float got, double want, double tolerance)
{
    if (!(fabs(got - want) <= tolerance))
        ck_abort_msg("%s of %.9g is %.9g; expected %.9g", what, input, got, want);
}

START_TEST(trigonometry_agrees_with_libm)
{
    bw_random random = bw_random_seeded(1, 0);
    for (int i = 0; i < TRIALS; i++) {
        const float angle = bw_random_between(&random, -3600, 3600);
        expect_near("sin", angle, bw_sin(angle), sin(angle * degree), 3e-7);
        expect_near("cos", angle, bw_cos(angle), cos(angle * degree), 3e-7);
        expect_near("wrap", angle, fabsf(bw_wrap(angle)), fabs(remainder(angle, 360)), 1e-3);
        expect_near("sin of wrap", angle, bw_sin(bw_wrap(angle)), sin(angle * degree), 1e-6);
        const float slope = bw_random_between(&random, -89, 89);
        const double tangent = tan(slope * degree);
        expect_near("tan", slope, bw_tan(slope), tangent, 1e-6 * fabs(tangent));
        const float x = bw_random_between(&random, -3600, 3600);
        expect_near("atan2", x, bw_atan2(angle, x), atan2((double)angle, x) / degree, 3e-5);
    }
}
END_TEST

START_TEST(exp_and_log_agree_with_libm)
{
    bw_random random = bw_random_seeded(2, 0);
    for (int i = 0; i < TRIALS; i++) {
        const float x = bw_random_between(&random, -80, 80);
        const double power = exp((double)x);
        expect_near("exp", x, bw_exp(x), power, power * 3e-7 * (1 + fabsf(x)));
        expect_near("log", (float)power, bw_log((float)power), x, 3e-7 * (1 + fabsf(x)));
    }
    ck_assert(bw_exp(-1000) == 0 && isfinite(bw_exp(1000)));
}
END_TEST

START_TEST(right_angles_are_exact)
{
    ck_assert(bw_sin(90) == 1 && bw_cos(90) == 0 && bw_sin(180) == 0 && bw_cos(-180) == -1);
    ck_assert(bw_atan2(0, 0) == 0 && bw_atan2(1, 0) == 90 && bw_atan2(0, -1) == 180);
    ck_assert(bw_exp(0) == 1 && bw_log(1) == 0);
    ck_assert_msg(bw_forward((bw_angles){ 90, 0 }).z == -1, "positive pitch looks down");
}
END_TEST

START_TEST(axes_are_square_and_give_back_their_angles)
{
    bw_random random = bw_random_seeded(3, 0);
    for (int i = 0; i < TRIALS; i++) {
        const float pitch = bw_random_between(&random, -89, 89);
        const float yaw = bw_random_between(&random, -179, 179);
        const bw_angles angles = { pitch, yaw };
        const bw_axes axes = bw_axes_of(angles, bw_random_between(&random, -180, 180));
        expect_near("up", yaw, bw_distance(bw_cross(axes.right, axes.forward), axes.up), 0, 1e-6);
        expect_near("length", yaw, bw_length(axes.up), 1, 1e-6);
        expect_near("forward", yaw, bw_distance(axes.forward, bw_forward(angles)), 0, 0);
        expect_near("pitch", pitch, bw_angles_of(axes.forward).pitch, pitch, 1e-4);
        expect_near("yaw", yaw, bw_angles_of(axes.forward).yaw, yaw, 1e-4);
    }
}
END_TEST

START_TEST(random_numbers_are_splitmix64)
{
    bw_random random = { 0 };
    ck_assert(bw_random_bits(&random) == 0xE220A8397B1DCDAFU);
    ck_assert(bw_random_bits(&random) == 0x6E789E6AA1B965F4U);
}
END_TEST

START_TEST(streams_are_even_and_unrelated)
{
    enum { SIDES = 4, EXPECTED = TRIALS / SIDES / SIDES };
    int pairs[SIDES][SIDES] = { { 0 } };
    bw_random first = bw_random_seeded(4, 0);
    bw_random second = bw_random_seeded(4, 1);
    for (int i = 0; i < TRIALS; i++)
        pairs[bw_random_below(&first, SIDES)][(int)(bw_random_share(&second) * SIDES)]++;
    for (int i = 0; i < SIDES; i++)
        for (int j = 0; j < SIDES; j++)
            ck_assert_double_eq_tol(pairs[i][j], EXPECTED, 4 * sqrt(EXPECTED));
}
END_TEST

void add_maths_cases(Suite *suite)
{
    TCase *tcase = bw_test_case(suite, "maths");
    tcase_add_test(tcase, trigonometry_agrees_with_libm);
    tcase_add_test(tcase, exp_and_log_agree_with_libm);
    tcase_add_test(tcase, right_angles_are_exact);
    tcase_add_test(tcase, axes_are_square_and_give_back_their_angles);
    tcase_add_test(tcase, random_numbers_are_splitmix64);
    tcase_add_test(tcase, streams_are_even_and_unrelated);
}
