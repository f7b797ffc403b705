/* Getting about when things go wrong, and the tricks of skilled players. */
#include "course.h"

START_TEST(a_bot_waits_outside_the_shaft_of_a_lift)
{
    open_hall(PLATEAU(308), ARMOUR(900, 0, 332) LIFT(""), 2, 1);
    equip(ALICE, NULL, 100, 0);
    put(BOB, bw_v3(448, 0, 33), EAST);
    play(2000);
    stand(ALICE, 0, EAST);
    seat_bot(ALICE, "average", 1)->overrides.off = 1U << BW_SWITCH_ENEMY_CHOICE;
    for (int32_t tick = 0; tick < 60; tick++) {
        act(BW_TICK_MS);
        ck_assert_float_lt(self_of(ALICE)->body.origin.x, 384 - 15);
    }
    ck_assert_float_gt(self_of(ALICE)->body.origin.x, 200);
    put(BOB, bw_v3(-900, 400, STANDING), EAST);
    ck_assert(fetches_within(12));
    ck_assert_int_eq(damage_to(ALICE), 0);
}
END_TEST

START_TEST(a_jump_that_keeps_failing_is_routed_round)
{
    open_hall(
        "- cut: [[0, -512, -1000], [500, 400, 0]]\n"
        "- box: [[0, -332, -16], [160, -268, 0]]\n- box: [[340, -332, -16], [500, -268, 0]]\n",
        ARMOUR(600, -300, 24) DEATH_BELOW, 1, 1);
    put(ALICE, bw_v3(-100, -300, STANDING), EAST);
    bw_bot *bot = seat_bot(ALICE, "average", 1);
    bot->skill.goals.give_up = 20;
    /* The graph still has the jump, which the legs can no longer make. */
    bw_tables *tables = bw_test_tables("rules.movement.jump_speed=60", NULL);
    bw_bot_retable(bot, tables, &bot->skill, seated.nav);
    stage_retable(tables);
    act(1500);
    ck_assert_float_gt(self_of(ALICE)->body.origin.x, 0);
    ck_assert(fetches_within(15));
    ck_assert_int_eq(count_of(BW_EVENT_DEATH), 0);
}
END_TEST

static const struct {
    const char *why, *boxes;
    int32_t seconds;
} blockades[] = {
    { "in the open", "", 5 },
    { "in a doorway",
      WALL "- cut: [[0, -24, 0], [32, 24, 128]]\n- cut: [[0, 400, 0], [32, 512, 128]]\n", 14 }
};

START_TEST(a_player_in_the_way_is_got_round)
{
    open_hall(blockades[_i].boxes, ARMOUR(600, 0, 24), 2, 1);
    stand(ALICE, -600, EAST);
    stand(BOB, 16, WEST);
    equip(ALICE, NULL, 100, 0);
    bw_bot *bot = seat_bot(ALICE, "average", 1);
    bot->overrides.off = 1U << BW_SWITCH_ENEMY_CHOICE;
    ck_assert_msg(fetches_within(blockades[_i].seconds), "%s", blockades[_i].why);
}
END_TEST

START_TEST(fighters_keep_off_the_edges_of_a_map_in_space)
{
    stage_open((stage_def){
        .seats = 4,
        .seed = 1,
        .set = "rules.combat.knockback=0",
        .map = "boxes:\n- box: [[-500, -150, -16], [-150, 150, 0]]\n- box: [[150, -150, -16], "
               "[500, 150, 0]]\n"
               "- box: [[-150, 60, -16], [150, 140, 0]]\n"
               "entities:\n- { classname: info_player_deathmatch, origin: [-400, 80, 24] }\n"
               "- { classname: info_player_deathmatch, origin: [-400, -80, 24] }\n"
               "- { classname: info_player_deathmatch, origin: [400, 80, 24] }\n"
               "- { classname: info_player_deathmatch, origin: [400, -80, 24] }\n"
               "- { classname: weapon_rocketlauncher, origin: [200, -100, 24] }\n" ARMOUR(
                   -200, -100, 24) });
    for (int32_t seat = 0; seat < 4; seat++)
        seat_bot(seat, seat % 2 ? "pro" : "average", (uint64_t)seat);
    act(180000);
    int64_t falls = 0;
    for (int32_t seat = 0; seat < 4; seat++)
        falls += stage.tally.players[seat].world_deaths;
    ck_assert_int_gt(count_of(BW_EVENT_DEATH), 60);
    ck_assert_int_le(falls, 1);
}
END_TEST

/* The tops of the pillars and the shelf are places that the survey never came to. */
START_TEST(a_bot_finds_its_way_back_from_wherever_it_is_thrown)
{
    open_hall(
        "- box: [[-600, -400, 0], [-200, 100, 400]]\n- box: [[100, 100, 0], [500, 512, 500]]\n"
        "- box: [[0, -512, 550], [1024, -200, 566]]\n- { ramp: [[600, -100, 0], [700, 100, 300]], "
        "rises: east }\n",
        ARMOUR(900, 400, 24), 1, 1);
    bw_random random = bw_random_seeded(9, (uint64_t)_i);
    const float x = bw_random_between(&random, -700, 900);
    put(ALICE, bw_v3(x, bw_random_between(&random, -480, 480), 700), EAST);
    seat_bot(ALICE, "average", (uint64_t)_i);
    ck_assert(fetches_within(20));
}
END_TEST

START_TEST(a_diver_comes_up_before_it_drowns)
{
    open_hall("- cut: [[-300, -300, -900], [300, 300, 0]]\n- { box: [[-300, -300, -900], [300, "
              "300, -8]], made_of: water }\n",
              "- { classname: item_quad, wait: 1, origin: [0, 0, -876] }\n"
              "- { classname: item_haste, wait: 1, origin: [200, 0, -876] }\n",
              1, 1);
    SET("rules.hazards.air=20s");
    seat_bot(ALICE, "average", 1);
    act(150000);
    ck_assert_int_gt(count_of(BW_EVENT_PICKUP), 4);
    ck_assert_int_eq(damage_to(ALICE), 0);
}
END_TEST

START_TEST(strafe_jumping_beats_running)
{
    int32_t times_ms[2];
    for (int32_t skilled = 0; skilled < 2; skilled++) {
        open_hall("", ARMOUR(980, 0, 24), 1, 1);
        stand(ALICE, -980, EAST);
        bw_bot *bot = seat_bot(ALICE, "pro", 1);
        bot->skill.perception.sight_range = 0;
        if (!skilled)
            bot->skill.footwork.hop_speed = 0;
        ck_assert(fetches_within(8));
        times_ms[skilled] = stage.world->time_ms;
        remove_bots();
    }
    ck_assert_int_lt(times_ms[1], times_ms[0] * 4 / 5);
}
END_TEST

static const struct {
    const char *why, *skill, *item, *stairs;
    int32_t health;
    bool jumps;
} rocket_jumps[] = {
    { "the only way", "pro", "item_armor_body", "", 125, true },
    { "a short cut", "pro", "item_quad",
      "- box: [[-700, 448, 184], [512, 512, 200]]\n- { stairs: [[-1000, 448, 0], [-700, 512, "
      "200]], rises: east }\n",
      125, true },
    { "not worth the health", "pro", "item_armor_shard", "", 125, false },
    { "too hurt", "pro", "item_armor_body", "", 50, false },
    { "too green", "casual", "item_armor_body", "", 125, false },
};

START_TEST(a_rocket_jump_is_made_when_the_item_is_worth_it)
{
    open_hall(
        bw_test_format(PLATEAU(200) "%s", rocket_jumps[_i].stairs),
        bw_test_format("- { classname: %s, origin: [600, -200, 224] }\n", rocket_jumps[_i].item), 1,
        1);
    play(61000);
    put(ALICE, bw_v3(100, -200, STANDING), EAST);
    equip(ALICE, "rocket", rocket_jumps[_i].health, 0);
    seat_bot(ALICE, rocket_jumps[_i].skill, 1);
    seated.bots[ALICE]->beliefs.spots[0].earliest_ms =
        seated.bots[ALICE]->beliefs.spots[0].latest_ms = 61000;
    ck_assert(bw_nav_reaches_spot(seated.nav, 0));
    ck_assert_msg(fetches_within(6) == rocket_jumps[_i].jumps, "%s", rocket_jumps[_i].why);
    ck_assert_int_eq(shots_of("rocket"), rocket_jumps[_i].jumps);
}
END_TEST

void add_recovery_tests(Suite *suite)
{
    TCase *tcase = bot_case(suite, "mishaps");
    tcase_add_test(tcase, a_bot_waits_outside_the_shaft_of_a_lift);
    tcase_add_test(tcase, a_jump_that_keeps_failing_is_routed_round);
    BW_TEST_ROWS(tcase, a_player_in_the_way_is_got_round, blockades);
    tcase_add_test(tcase, fighters_keep_off_the_edges_of_a_map_in_space);
    tcase_add_loop_test(tcase, a_bot_finds_its_way_back_from_wherever_it_is_thrown, 0, 12);
    tcase_add_test(tcase, a_diver_comes_up_before_it_drowns);
    tcase_add_test(tcase, strafe_jumping_beats_running);
    BW_TEST_ROWS(tcase, a_rocket_jump_is_made_when_the_item_is_worth_it, rocket_jumps);
}
