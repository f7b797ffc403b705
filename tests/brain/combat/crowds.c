/* Fights with more than one enemy about. Alice is the bot; Bob and Carol are puppets. */
#include "../bots.h"

START_TEST(a_bot_fights_from_the_edge_of_a_crowd)
{
    open_hall("", "", 3, 1);
    stand(ALICE, 0, EAST);
    stand(BOB, 400, WEST);
    put(CAROL, bw_v3(100, 120, STANDING), NORTH);
    equip(BOB, NULL, TOUGH, 0);
    equip(CAROL, NULL, TOUGH, 0);
    bw_bot *bot = seat_armed("lightning", 200, 1);
    see_all_round(bot);
    bot->skill.combat.danger = 100;
    bot->skill.footwork.strafe = 0;
    bot->skill.footwork.shun_crowd *= (float)_i;
    bot->overrides.off = 1U << BW_SWITCH_TRIGGER;
    act(2000);
    ck_assert_int_eq(bot->enemy, BOB);
    ck_assert_msg((self_of(ALICE)->body.origin.y < -100) == _i, "it is at y = %.0f",
                  (double)self_of(ALICE)->body.origin.y);
}
END_TEST

START_TEST(of_two_who_face_it_the_better_shot_is_fought)
{
    open_hall("", "", 3, 1);
    stand(ALICE, 0, EAST);
    put(BOB, bw_v3(600, 60, STANDING), WEST);
    put(CAROL, bw_v3(600, -60, STANDING), WEST);
    bw_bot *bot = seat_armed("lightning", 200, 1);
    bot->enemy_aims[BOB].strafing = (bw_shots_taken){ .expected = 20, .felt = _i ? 40 : 5 };
    bot->overrides.off = 1U << BW_SWITCH_MOVEMENT | 1U << BW_SWITCH_TRIGGER;
    act(1000);
    ck_assert_int_eq(bot->enemy, _i ? BOB : CAROL);
}
END_TEST

START_TEST(of_two_who_are_heard_the_one_in_the_open_is_minded)
{
    open_hall("- box: [[-200, -512, 0], [-168, -100, 768]]\n", "", 3, 1);
    put(ALICE, bw_v3(0, -200, STANDING), EAST);
    put(BOB, bw_v3(-300, -300, STANDING), WEST);
    put(CAROL, bw_v3(-400, 300, STANDING), WEST);
    equip(BOB, "machinegun", TOUGH, 0);
    equip(CAROL, "machinegun", TOUGH, 0);
    bw_bot *bot = seat_armed("lightning", 200, 1);
    bot->skill.combat.clear_line *= (float)_i;
    bot->skill.hearing.blur = 0;
    bot->overrides.off = 1U << BW_SWITCH_MOVEMENT | 1U << BW_SWITCH_SIGHT;
    stage.commands[BOB].attack = stage.commands[CAROL].attack = true;
    act(1000);
    ck_assert_int_eq(bot->enemy, _i ? CAROL : BOB);
}
END_TEST

/* The machine gun would finish Bob before the beam was out. */
START_TEST(the_better_weapon_is_drawn_if_there_is_a_next_enemy)
{
    open_hall("", "", 2 + _i, 1);
    stand(ALICE, 0, EAST);
    stand(BOB, 300, WEST);
    if (_i)
        stand(CAROL, -900, WEST);
    equip(BOB, NULL, 10, 0);
    bw_bot *bot = seat_armed("machinegun", 100, 1);
    bot->skill.combat.enemy_health = BW_HEALTH_EXACT;
    bot->skill.traffic.expected = 1;
    bot->skill.traffic.seed_weight_ms = 600000;
    bot->overrides.off = 1U << BW_SWITCH_MOVEMENT | 1U << BW_SWITCH_TRIGGER;
    act(1000);
    arm(ALICE, "lightning");
    act(1000);
    ck_assert_int_eq(bot->weapon, weapon_named(_i ? "lightning" : "machinegun"));
}
END_TEST

START_TEST(prefire_counts_for_less_in_a_busy_match)
{
    open_hall("", "", 1, 1);
    bw_bot *bot = seat_armed("rocket", 50, 1);
    bot->skill.prefire.crowding = (float)_i;
    bot->skill.traffic.expected = 0.2F;
    const float quiet = bw_usual_prefire_damage(bot, weapon_named("rocket"), 400);
    bot->skill.traffic.expected = 0.6F;
    const float busy = bw_usual_prefire_damage(bot, weapon_named("rocket"), 400);
    ck_assert_float_eq_tol(busy / quiet, _i ? 0.5F : 1, 1e-4F);
}
END_TEST

void add_crowd_tests(Suite *suite)
{
    TCase *tcase = bot_case(suite, "crowds");
    tcase_add_loop_test(tcase, a_bot_fights_from_the_edge_of_a_crowd, 0, 2);
    tcase_add_loop_test(tcase, of_two_who_face_it_the_better_shot_is_fought, 0, 2);
    tcase_add_loop_test(tcase, of_two_who_are_heard_the_one_in_the_open_is_minded, 0, 2);
    tcase_add_loop_test(tcase, the_better_weapon_is_drawn_if_there_is_a_next_enemy, 0, 2);
    tcase_add_loop_test(tcase, prefire_counts_for_less_in_a_busy_match, 0, 2);
}
