/* Missiles in flight. */
#include "world/physics/flight.h"

#include "../world.h"

static const bw_weapon rocket = { .kind = BW_PROJECTILE };
static const bw_weapon grenade = { .gravity = 800, .loft = 0.2F, .bounce = 0.65F };
static const bw_weapon mine = { .gravity = 800, .sticks = true };

static const bw_solid target = { .model = BW_NONE,
                                 .contents = BW_BODY,
                                 .bounds = { { -15, 200, 0 }, { 15, 230, 200 } } };

START_TEST(a_launch_is_lofted_and_truncated)
{
    assert_near(bw_flight_launch(&grenade, bw_v3(1, 0, 0), 700), bw_v3(686, 0, 137), 0);
    assert_near(bw_flight_launch(&rocket, bw_unit(bw_v3(-1, 1, 0)), 900), bw_v3(-636, 636, 0), 0);
}
END_TEST

static const struct {
    const bw_weapon *weapon;
    bw_vec3 velocity;
    bw_flight_outcome outcome;
    int32_t solid;
    bw_vec3 end;
} shots[] = {
    { &rocket, { 900, 0, 0 }, BW_FLIGHT_STRUCK, BW_WORLD, { 499.875F, 0, 100 } },
    { &rocket, { 200000, 0, 0 }, BW_FLIGHT_STRUCK, BW_WORLD, { 499.875F, 0, 100 } },
    { &rocket, { 0, 900, 0 }, BW_FLIGHT_STRUCK, 0, { 0, 199.875F, 100 } },
    { &rocket, { 0, 0, 900 }, BW_FLIGHT_LOST, BW_WORLD, { 0, 0, 499.875F } },
    { &rocket, { -100, 0, 0 }, BW_FLIGHT_GOES_ON, BW_NONE, { -100, 0, 100 } },
    { &grenade, { -100, 0, 500 }, BW_FLIGHT_GOES_ON, BW_NONE, { -100, 0, 200 } },
    { &grenade, { 0, 800, 0 }, BW_FLIGHT_STRUCK, 0, { 0, 199.875F, 75 } },
    { &grenade, { -100, 0, 0 }, BW_FLIGHT_BOUNCED, BW_WORLD, { -50, 0, 1.125F } },
    { &mine, { -100, 0, 0 }, BW_FLIGHT_STUCK, BW_WORLD, { -50, 0, 0.125F } },
};

START_TEST(the_first_second_of_flight_ends_as_the_weapon_says)
{
    bw_map *map = map_of(FLOOR "- box: [[500, -99, 0], [501, 99, 500]]\n"
                               "- { box: [[-99, -99, 500], [99, 99, 516]], surface: sky }\n");
    const bw_scene scene = { map, &target, 1, BW_NONE };
    bw_flight flight = { { 0, 0, 100 }, shots[_i].velocity, false };
    bw_flight_outcome outcome = BW_FLIGHT_GOES_ON;
    bw_hit hit = { 0 };
    for (int32_t ms = 0; ms < 1000 && outcome == BW_FLIGHT_GOES_ON; ms += BW_TICK_MS)
        outcome = bw_flight_step(&scene, shots[_i].weapon, BW_TICK_MS, &flight, &hit);
    ck_assert_int_eq(outcome, shots[_i].outcome);
    ck_assert_int_eq(hit.solid, shots[_i].solid);
    assert_near(flight.origin, shots[_i].end, 0.1F);
    bw_map_destroy(map);
}
END_TEST

START_TEST(a_grenade_comes_to_rest_and_bursts_when_trodden_on)
{
    bw_map *map = map_of("boxes: [{ room: [[-200, -200, 0], [200, 200, 300]] }]");
    const bw_scene scene = scene_of(map);
    bw_random random = bw_random_seeded(5, 0);
    for (int n = 0; n < 50; n++) {
        bw_flight flight = { { 0, 0, 100 }, random_point(&random, 700), false };
        bw_hit hit;
        for (int i = 0; i < 400; i++)
            if (bw_flight_step(&scene, &grenade, BW_TICK_MS, &flight, &hit) == BW_FLIGHT_STRUCK)
                ck_abort_msg("grenade %d burst on a wall", n);
        ck_assert_msg(flight.resting, "grenade %d is still moving", n);
        ck_assert_float_eq_tol(flight.origin.z, 0.125F, 0.01F);

        const bw_solid foot = { .model = BW_NONE,
                                .contents = BW_BODY,
                                .bounds =
                                    bw_box_grown((bw_box){ flight.origin, flight.origin }, 9) };
        const bw_scene trodden = { map, &foot, 1, BW_NONE };
        ck_assert_int_eq(bw_flight_step(&trodden, &grenade, BW_TICK_MS, &flight, &hit),
                         BW_FLIGHT_STRUCK);
    }
    bw_map_destroy(map);
}
END_TEST

void add_flight_tests(Suite *suite)
{
    TCase *tcase = bw_test_case(suite, "flight");
    tcase_add_test(tcase, a_launch_is_lofted_and_truncated);
    BW_TEST_ROWS(tcase, the_first_second_of_flight_ends_as_the_weapon_says, shots);
    tcase_add_test(tcase, a_grenade_comes_to_rest_and_bursts_when_trodden_on);
}
