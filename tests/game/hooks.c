/* Projectiles that pull their owner. The room's east wall is at 2048. */
#include "stage.h"

static void throw_east(float from)
{
    stage_open((stage_def){ .set = "weapons.hook.enabled=yes" });
    stand(ALICE, from, EAST);
    equip(ALICE, "hook", 100, 0);
    stage.commands[ALICE].attack = true;
}

START_TEST(a_hook_pulls_to_the_wall_and_holds_until_let_go)
{
    throw_east(1200);
    stage.commands[ALICE].move.view.pitch = -10;
    play(900);
    ck_assert_float_eq_tol(self_of(ALICE)->body.origin.x, 1200, 0.1F);
    play(500);
    ck_assert_float_eq_tol(bw_length(self_of(ALICE)->body.velocity), 800, 10);
    play(15000);
    ck_assert_float_eq_tol(self_of(ALICE)->body.origin.x, 2048 - 16, 2);
    ck_assert_int_eq(count_of(BW_EVENT_SHOT), 1);
    ck_assert_int_eq(stage.world->missile_count, 1);
    stage.commands[ALICE].attack = false;
    play(BW_TICK_MS);
    ck_assert(self_of(ALICE)->body.pull == 0);
    ck_assert_int_eq(stage.world->missile_count, 0);
}
END_TEST

START_TEST(the_pull_ends_with_whatever_it_hung_on)
{
    throw_east(0);
    stand(BOB, 600, WEST);
    play(900);
    ck_assert(self_of(ALICE)->body.pull > 0);
    ck_assert_int_eq(damage_to(BOB), 0);
    if (_i < 2) {
        stage.commands[_i ? BOB : ALICE].suicide = true;
    } else if (_i == 2) {
        bw_game_join(stage.game, BOB, (bw_player_def){ .spectates = true });
    } else if (_i == 3) {
        stage_retable(bw_test_tables(NULL));
    } else {
        give(ALICE, "teleporter");
        stage.commands[ALICE].use = true;
    }
    play(100);
    ck_assert(self_of(ALICE)->body.pull == 0);
    ck_assert_int_eq(stage.world->missile_count, 0);
}
END_TEST

void add_hook_tests(Suite *suite)
{
    TCase *tests = stage_case(suite, "hooks");
    tcase_add_test(tests, a_hook_pulls_to_the_wall_and_holds_until_let_go);
    tcase_add_loop_test(tests, the_pull_ends_with_whatever_it_hung_on, 0, 5);
}
