/* What the frame tells a bot. */
#include "stage.h"

static const struct {
    int32_t health, band;
} wounds[] = { { 24, 0 }, { 25, 1 }, { 74, 2 }, { 75, 3 }, { 190, 3 } };

START_TEST(a_hit_is_told_to_both_sides_for_one_tick)
{
    stage_open((stage_def){ 0 });
    stand(ALICE, 0, EAST);
    stand(BOB, 50, WEST);
    equip(ALICE, "shotgun", 100, 0);
    equip(BOB, NULL, 110 + wounds[_i].health, 0);
    fire(ALICE);
    ck_assert_int_eq(self_of(ALICE)->hits, 1);
    ck_assert_int_eq(self_of(ALICE)->reload_ms, 1000);
    ck_assert(stage.world->players[ALICE].firing);
    ck_assert_int_eq(self_of(BOB)->damage, 110);
    ck_assert_float_eq_tol(self_of(BOB)->damage_from.x, -1, 0.01F);
    ck_assert_int_eq(heard(BW_SOUND_SHOT)->what, weapon_named("shotgun"));
    ck_assert_int_eq(heard(BW_SOUND_PAIN)->player, BOB);
    ck_assert_int_eq(heard(BW_SOUND_PAIN)->what, wounds[_i].band);
    play(BW_TICK_MS);
    ck_assert_int_eq(self_of(ALICE)->hits, 1);
    ck_assert_int_eq(self_of(BOB)->damage, 0);
    ck_assert(!stage.world->players[ALICE].firing);
    ck_assert_ptr_null(heard(BW_SOUND_SHOT));
}
END_TEST

START_TEST(a_missile_is_shown_in_flight_and_heard_when_it_kills)
{
    stage_open((stage_def){ 0 });
    stand(BOB, 0, EAST);
    stand(CAROL, 500, WEST);
    equip(BOB, "rocket", 100, 0);
    equip(CAROL, NULL, 100, 0);
    fire(BOB);
    ck_assert_int_eq(stage.world->missile_count, 1);
    const bw_missile *missile = &stage.world->missiles[0];
    ck_assert(missile->owner == BOB && missile->weapon == weapon_named("rocket"));
    ck_assert_int_eq(missile->fired_ms, BW_TICK_MS);
    play_until(BW_EVENT_DEATH);
    ck_assert_int_eq(heard(BW_SOUND_BURST)->player, BOB);
    ck_assert_int_eq(heard(BW_SOUND_BURST)->what, weapon_named("rocket"));
    ck_assert_int_eq(heard(BW_SOUND_DEATH)->player, CAROL);
    ck_assert_int_eq(heard(BW_SOUND_DEATH)->what, BOB);
    ck_assert(stage.world->players[CAROL].playing && !stage.world->players[CAROL].alive);
}
END_TEST

START_TEST(running_is_heard_and_creeping_is_not)
{
    const bool creeps = _i;
    stage_open((stage_def){ 0 });
    play(1000);
    stage.commands[ALICE].move =
        (bw_move_input){ .view.yaw = NORTH, .forward = BW_FULL_AXIS, .up = creeps ? -1 : 0 };
    int32_t steps = 0;
    for (int32_t time_ms = 0; time_ms < 3200; time_ms += BW_TICK_MS) {
        play(BW_TICK_MS);
        steps += heard(BW_SOUND_STEP) != NULL;
    }
    ck_assert_int_eq(steps, creeps ? 0 : 10);
    const bw_player_view *seen = &stage.world->players[ALICE];
    ck_assert(seen->grounded && seen->crouched == creeps);
    ck_assert_float_eq_tol(seen->velocity.y, creeps ? 80 : 320, 1);
}
END_TEST

START_TEST(standing_on_a_player_counts_as_the_world)
{
    stage_open((stage_def){ 0 });
    stand(ALICE, 0, EAST);
    put(BOB, bw_v3(0, 0, 100), EAST);
    play(1000);
    ck_assert_float_gt(self_of(BOB)->body.origin.z, 80);
    ck_assert_int_eq(self_of(BOB)->body.ground, BW_WORLD);
}
END_TEST

void add_frame_tests(Suite *suite)
{
    TCase *tcase = stage_case(suite, "frame");
    BW_TEST_ROWS(tcase, a_hit_is_told_to_both_sides_for_one_tick, wounds);
    tcase_add_test(tcase, a_missile_is_shown_in_flight_and_heard_when_it_kills);
    tcase_add_loop_test(tcase, running_is_heard_and_creeping_is_not, 0, 2);
    tcase_add_test(tcase, standing_on_a_player_counts_as_the_world);
}
