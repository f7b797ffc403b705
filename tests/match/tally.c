/* The stalled measure. */
#include "../game/stage.h"

static const struct {
    const char *why;
    float stride;
    int32_t every_ms, stalled_ms, longest_ms;
} pacings[] = {
    { "standing still counts after five seconds", 0, 1000, 15000, 20000 },
    { "so does shuffling within 64 units", 63, 1000, 15000, 20000 },
    { "getting 64 units away starts afresh", 64, 4000, 0, 0 },
    { "each long pause counts", 64, 10000, 2 * 4950, 9950 },
};

START_TEST(a_stall_is_five_seconds_near_one_spot)
{
    stage_open((stage_def){ 0 });
    stand(ALICE, 0, EAST);
    play(BW_TICK_MS);
    for (int32_t leg = 1; leg <= 20000 / pacings[_i].every_ms; leg++) {
        stand(ALICE, leg % 2 ? pacings[_i].stride : 0, EAST);
        play(pacings[_i].every_ms);
    }
    const bw_player_tally *alice = &stage.tally.players[ALICE];
    ck_assert_int_eq(alice->alive_ms, 20000 + BW_TICK_MS);
    ck_assert_msg(alice->stalled_ms == pacings[_i].stalled_ms, "%s: %d ms", pacings[_i].why,
                  (int)alice->stalled_ms);
    ck_assert_int_eq(alice->longest_stall_ms, pacings[_i].longest_ms);
}
END_TEST

START_TEST(the_dead_do_not_stall)
{
    stage_open((stage_def){ 0 });
    stand(ALICE, 0, EAST);
    stand(BOB, 200, WEST);
    equip(ALICE, "railgun", 100, 0);
    equip(BOB, NULL, 100, 0);
    fire(ALICE);
    play_until(BW_EVENT_SPAWN);
    play(4000);
    ck_assert_int_eq(stage.tally.players[BOB].alive_ms, 4000 + BW_TICK_MS);
    ck_assert_int_eq(stage.tally.players[BOB].stalled_ms, 0);
}
END_TEST

START_TEST(a_kamikaze_deals_damage_to_enemies_only)
{
    stage_open((stage_def){ .mode = bw_mode_named("tdm") });
    stand(ALICE, 0, EAST);
    stand(BOB, 200, WEST);
    stand(CAROL, -200, WEST);
    give(ALICE, "kamikaze");
    stage.commands[ALICE].use = true;
    play(1500);
    ck_assert(damage_to(BOB) > 0 && damage_to(CAROL) > 0);
    ck_assert_int_eq(stage.tally.players[ALICE].damage_dealt, damage_to(BOB));
}
END_TEST

void add_tally_tests(Suite *suite)
{
    TCase *tcase = stage_case(suite, "tally");
    BW_TEST_ROWS(tcase, a_stall_is_five_seconds_near_one_spot, pacings);
    tcase_add_test(tcase, the_dead_do_not_stall);
    tcase_add_test(tcase, a_kamikaze_deals_damage_to_enemies_only);
}
