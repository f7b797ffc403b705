/* Styles and adapting, in small scenes. tests/cli/test_styles.py has them in whole matches. */
#include "bots.h"

static const struct {
    const char *set;
    bool uses_gun;
} tastes[] = {
    { "skills.pro.taste.likes=", false },
    { "skills.pro.taste.likes=bfg, MachineGun", true },
    { "skills.pro.taste.shuns=lightning", true },
};

START_TEST(taste_overrules_the_better_weapon)
{
    open_hall("", "", 2, 1);
    SET(tastes[_i].set);
    seat_bot(ALICE, "pro", 1);
    stand(ALICE, 0, EAST);
    stand(BOB, 300, WEST);
    equip(BOB, NULL, TOUGH, 0);
    arm(ALICE, "lightning");
    act(3000);
    ck_assert_int_eq(self_of(ALICE)->weapon,
                     weapon_named(tastes[_i].uses_gun ? "machinegun" : "lightning"));
}
END_TEST

START_TEST(a_walker_makes_no_footsteps)
{
    open_hall("", "- { classname: weapon_railgun, origin: [900, 0, 24] }", 1, 1);
    SET(_i ? "skills.average.body.pace=50%" : "skills.average.body.pace=100%");
    seat_bot(ALICE, "average", 1);
    act(1000);
    int32_t steps = 0;
    for (int32_t tick = 0; tick < 60; tick++) {
        act(BW_TICK_MS);
        steps += heard(BW_SOUND_STEP) != NULL;
    }
    ck_assert_int_eq(steps == 0, _i);
    ck_assert_float_eq_tol(bw_length(self_of(ALICE)->body.velocity), _i ? 160 : 320, 10);
}
END_TEST

START_TEST(a_camper_is_not_taken_for_stuck)
{
    open_hall("", "- { classname: weapon_railgun, origin: [0, 0, 24] }", 1, 1);
    SET("skills.average.camping.share=100%", "skills.average.camping.stay=10min");
    seat_bot(ALICE, "average", 1);
    act(120000);
    ck_assert_int_eq(count_of(BW_EVENT_DEATH), 0);
    ck_assert_int_gt(bw_tally_style(&stage.tally, ALICE).camped_ms, 100000);
}
END_TEST

START_TEST(a_rival_changes_smoothly_between_fights_and_keeps_its_level_through_a_reload)
{
    open_hall("", "", 2, 1);
    bw_bot *rival = seat_bot(ALICE, "rival", 1);
    seat_bot(BOB, "0.1", 2);
    ck_assert_float_eq(bw_bot_level(rival), 3);
    for (int32_t tick = 0; tick < 3600; tick++) {
        const float before = bw_bot_level(rival);
        const bool was_fighting = rival->gaze.reason == BW_LOOK_ENEMY;
        act(BW_TICK_MS);
        ck_assert_float_le(fabsf(bw_bot_level(rival) - before),
                           was_fighting && rival->life.alive ? 0 : 0.2F);
    }
    const float reached = bw_bot_level(rival);
    const bw_skill preset = rival->adaptation.preset;
    ck_assert_float_lt(reached, 1);
    bw_bot_retable(rival, rival->tables, &preset, rival->nav);
    ck_assert_float_eq(bw_bot_level(rival), reached);
    ck_assert_float_eq_tol(bw_tables_level_of(stage.tables, bw_bot_skill(rival)), reached, 0.02F);
}
END_TEST

void add_bot_style_tests(Suite *suite)
{
    TCase *tcase = bot_case(suite, "styles");
    BW_TEST_ROWS(tcase, taste_overrules_the_better_weapon, tastes);
    tcase_add_loop_test(tcase, a_walker_makes_no_footsteps, 0, 2);
    tcase_add_test(tcase, a_camper_is_not_taken_for_stuck);
    tcase_add_test(tcase,
                   a_rival_changes_smoothly_between_fights_and_keeps_its_level_through_a_reload);
}
