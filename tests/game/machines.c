/* Jump pads, teleporters, doors, lifts and the wiring between them. */
#include "stage.h"

#define UNDERFOOT "boxes: [{ box: [[-32, -32, 0], [32, 32, 8]] }]"
#define GATE "boxes: [{ box: [[400, -200, 0], [416, 200, 128]] }]"

/** How far the first mover is above where it was drawn. */
static float mover_height(void)
{
    return stage.world->movers[0].origin.z;
}

START_TEST(a_pad_throws_a_player_to_its_target)
{
    stage_open((stage_def){
        .entities = "- { classname: trigger_push, target: a, " UNDERFOOT " }\n"
                    "- { classname: target_position, targetname: a, origin: [400, 0, 404] }" });
    stand(ALICE, 0, EAST);
    play(BW_TICK_MS);
    ck_assert_ptr_nonnull(heard(BW_SOUND_JUMP));
    play(1000);
    ck_assert_float_eq_tol(self_of(ALICE)->body.origin.x, 400, 1);
    ck_assert_float_eq_tol(self_of(ALICE)->body.origin.z, 400 + STANDING, 1);
}
END_TEST

START_TEST(a_teleporter_turns_throws_and_telefrags)
{
    stage_open((stage_def){
        .entities = "- { classname: trigger_teleport, target: a, " UNDERFOOT " }\n"
                    "- { classname: misc_teleporter_dest, targetname: a, origin: [900, 0, 24],"
                    " angle: 90 }" });
    stand(ALICE, 0, EAST);
    stand(BOB, 910, EAST);
    equip(BOB, NULL, 200, 200);
    const bw_self *alice = self_of(ALICE);
    const int32_t warps = alice->warps;
    play(BW_TICK_MS);
    ck_assert_int_ne(alice->warps, warps);
    ck_assert_float_eq_tol(bw_distance(alice->body.origin, bw_v3(900, 0, 25)), 0, 0.01F);
    ck_assert_float_eq_tol(alice->body.velocity.y, 400, 0.1F);
    ck_assert_float_eq_tol(alice->view.yaw, NORTH, 0.01F);
    ck_assert_int_eq(heard(BW_SOUND_ARRIVAL)->player, ALICE);
    ck_assert_int_eq(nth(BW_EVENT_DEATH, 0).cause, BW_CAUSE_TELEFRAG);
    ck_assert_int_eq(score_of(ALICE), 1);
}
END_TEST

START_TEST(a_door_opens_for_someone_near_and_closes_behind_them)
{
    stage_open((stage_def){ .entities = "- { classname: func_door, angle: -1, " GATE " }" });
    stand(ALICE, 200, EAST);
    play(1000);
    ck_assert_float_eq(mover_height(), 0);
    stand(ALICE, 300, EAST);
    play(5000);
    ck_assert_float_eq_tol(mover_height(), 128 + 2 - 8, 0.01F);
    stand(ALICE, 200, EAST);
    play(1900);
    ck_assert_float_gt(mover_height(), 120);
    play(600);
    ck_assert_float_eq(mover_height(), 0);
}
END_TEST

START_TEST(a_locked_door_stops_players_and_shots)
{
    stage_open((stage_def){ .entities =
                                "- { classname: func_door, targetname: a, angle: -1, " GATE " }" });
    stand(ALICE, 0, EAST);
    stand(BOB, 600, WEST);
    equip(ALICE, "railgun", 100, 0);
    stage.commands[ALICE].move.forward = BW_FULL_AXIS;
    fire(ALICE);
    play(3000);
    ck_assert_int_eq(damage_to(BOB), 0);
    ck_assert_float_eq_tol(self_of(ALICE)->body.origin.x, 385, 0.5F);
}
END_TEST

START_TEST(a_button_opens_its_door_when_touched_or_shot)
{
    stage_open((stage_def){
        .entities = bw_test_format("- { classname: func_door, targetname: a, angle: -1, " GATE
                                   " }\n- { classname: func_button, target: a, angle: 180, %s"
                                   " boxes: [{ box: [[-116, -32, 0], [-100, 32, 64]] }] }",
                                   _i ? "health: 1," : "") });
    stand(ALICE, 0, WEST);
    stage.commands[ALICE].move.forward = _i ? 0 : BW_FULL_AXIS;
    stage.commands[ALICE].attack = _i;
    play(1500);
    ck_assert_float_gt(mover_height(), 120);
}
END_TEST

START_TEST(a_closing_door_gives_way_unless_it_is_a_crusher)
{
    stage_open((stage_def){
        .entities =
            bw_test_format("- { classname: func_door, targetname: a, angle: -1, "
                           "spawnflags: %d, " GATE " }\n"
                           "- { classname: trigger_multiple, target: a, wait: -1, " UNDERFOOT " }",
                           _i ? 4 : 0) });
    stand(ALICE, 0, EAST);
    play(1000);
    stand(BOB, 408, EAST);
    ck_assert_int_eq(play_until(BW_EVENT_DAMAGE).cause, BW_CAUSE_CRUSHER);
    play(1000);
    ck_assert_int_eq(damage_to(BOB), _i ? 42 : 2);
    if (_i)
        ck_assert_int_eq(play_until(BW_EVENT_DEATH).actor, ALICE);
}
END_TEST

START_TEST(a_lift_carries_its_rider_up_and_waits_until_it_is_left)
{
    stage_open((stage_def){ .entities = "- { classname: func_plat, height: 200, boxes:"
                                        " [{ box: [[-64, -64, 200], [64, 64, 208]] }] }" });
    put(ALICE, bw_v3(0, 0, 8 + STANDING), EAST);
    play(5000);
    ck_assert_float_eq_tol(self_of(ALICE)->body.origin.z, 208 + STANDING, 0.5F);
    ck_assert_int_eq(self_of(ALICE)->body.ground, 0);
    stand(ALICE, 500, EAST);
    play(2200);
    ck_assert_float_eq_tol(mover_height(), -200, 0.01F);
}
END_TEST

START_TEST(a_delayed_relay_hands_out_a_gift)
{
    stage_open((stage_def){
        .entities = "- { classname: trigger_multiple, target: a, wait: -1, " UNDERFOOT " }\n"
                    "- { classname: target_delay, targetname: a, target: b, wait: 2 }\n"
                    "- { classname: target_give, targetname: b, target: c }\n"
                    "- { classname: weapon_railgun, targetname: c, origin: [500, 0, 24] }" });
    stand(ALICE, 0, EAST);
    play(2000);
    ck_assert(!self_of(ALICE)->inventory.holds[weapon_named("railgun")]);
    play(BW_TICK_MS);
    ck_assert(self_of(ALICE)->inventory.holds[weapon_named("railgun")]);
    ck_assert(!stage.world->stocked[0]);
}
END_TEST

START_TEST(relays_in_a_circle_do_not_hang_the_match)
{
    stage_open((stage_def){ .entities =
                                "- { classname: trigger_always, target: a }\n"
                                "- { classname: target_relay, targetname: a, target: b }\n"
                                "- { classname: target_relay, targetname: b, target: a }" });
    play(1000);
    ck_assert_int_eq(stage.world->time_ms, 1000);
}
END_TEST

START_TEST(a_door_with_a_wait_below_zero_closes_at_once)
{
    stage_open((stage_def){
        .entities = "- { classname: func_door, targetname: a, angle: -1, wait: -1, " GATE " }\n"
                    "- { classname: trigger_always, target: a }" });
    play(700);
    ck_assert_float_gt(mover_height(), 120);
    play(400);
    ck_assert_float_eq(mover_height(), 0);
}
END_TEST

START_TEST(a_timer_varies_by_a_second_unless_told_otherwise)
{
    stage_open((stage_def){
        .entities =
            bw_test_format("- { classname: func_timer, target: a, wait: 2, spawnflags: 1%s }\n"
                           "- { classname: shooter_plasma, targetname: a, origin: [0, 0, 500] }",
                           _i ? ", random: 0" : "") });
    play(100000);
    int32_t shortest_ms = INT32_MAX, longest_ms = 0;
    for (int32_t i = 1; i < count_of(BW_EVENT_SHOT); i++) {
        const int32_t gap_ms = nth(BW_EVENT_SHOT, i).time_ms - nth(BW_EVENT_SHOT, i - 1).time_ms;
        shortest_ms = bw_imin(shortest_ms, gap_ms);
        longest_ms = bw_imax(longest_ms, gap_ms);
    }
    ck_assert_float_eq_tol((float)shortest_ms, _i ? 2000 : 1100, 101);
    ck_assert_float_eq_tol((float)longest_ms, _i ? 2000 : 2900, 101);
}
END_TEST

START_TEST(a_first_spawn_prefers_a_marked_point)
{
    stage_open((stage_def){
        .entities = "- { classname: info_player_deathmatch, origin: [0, 900, 24], spawnflags: 1 }",
        .seed = (uint64_t)_i });
    ck_assert_float_eq(self_of(ALICE)->body.origin.y, 900);
    ck_assert(self_of(BOB)->alive && self_of(CAROL)->alive);
    ck_assert_int_eq(count_of(BW_EVENT_DEATH), 0);
}
END_TEST

START_TEST(a_death_by_target_kill_is_not_the_pushers)
{
    stage_open((stage_def){ .entities =
                                "- { classname: trigger_multiple, target: a, " UNDERFOOT " }\n"
                                "- { classname: target_kill, targetname: a }" });
    stand(ALICE, -400, EAST);
    stand(BOB, -60, EAST);
    equip(ALICE, "railgun", 100, 0);
    equip(BOB, NULL, TOUGH, 0);
    fire(ALICE);
    play(500);
    ck_assert_int_eq(nth(BW_EVENT_DEATH, 0).actor, BW_NONE);
}
END_TEST

void add_machine_tests(Suite *suite)
{
    TCase *tcase = stage_case(suite, "machines");
    tcase_add_test(tcase, a_pad_throws_a_player_to_its_target);
    tcase_add_test(tcase, a_teleporter_turns_throws_and_telefrags);
    tcase_add_test(tcase, a_door_opens_for_someone_near_and_closes_behind_them);
    tcase_add_test(tcase, a_locked_door_stops_players_and_shots);
    tcase_add_loop_test(tcase, a_button_opens_its_door_when_touched_or_shot, 0, 2);
    tcase_add_loop_test(tcase, a_closing_door_gives_way_unless_it_is_a_crusher, 0, 2);
    tcase_add_test(tcase, a_lift_carries_its_rider_up_and_waits_until_it_is_left);
    tcase_add_test(tcase, a_delayed_relay_hands_out_a_gift);
    tcase_add_test(tcase, relays_in_a_circle_do_not_hang_the_match);
    tcase_add_test(tcase, a_door_with_a_wait_below_zero_closes_at_once);
    tcase_add_loop_test(tcase, a_timer_varies_by_a_second_unless_told_otherwise, 0, 2);
    tcase_add_loop_test(tcase, a_first_spawn_prefers_a_marked_point, 0, 4);
    tcase_add_test(tcase, a_death_by_target_kill_is_not_the_pushers);
}
