/* Hazards, credit, scores and the next life. */
#include "stage.h"

static const char pit[] = "- { classname: trigger_hurt, dmg: 1000,"
                          " boxes: [{ box: [[600, -100, 0], [900, 100, 64]] }] }";

static const struct {
    float height;
    int32_t damage;
} falls[] = { { 240, 0 }, { 260, 5 }, { 365, 5 }, { 385, 10 } };

START_TEST(a_long_fall_hurts)
{
    stage_open((stage_def){ 0 });
    put(ALICE, bw_v3(0, 0, STANDING + falls[_i].height), EAST);
    play(1200);
    ck_assert_int_eq(damage_to(ALICE), falls[_i].damage);
}
END_TEST

static const struct {
    const char *liquid;
    int32_t depth;
    bw_cause cause;
    int32_t first_ms, first, second_ms, second;
} pools[] = {
    { "lava", 8, BW_CAUSE_LAVA, 50, 30, 750, 30 },
    { "lava", 200, BW_CAUSE_LAVA, 50, 90, 750, 90 },
    { "slime", 8, BW_CAUSE_SLIME, 50, 10, 750, 10 },
    { "water", 200, BW_CAUSE_DROWNING, 12050, 4, 13050, 6 },
};

START_TEST(a_liquid_hurts_until_it_kills)
{
    stage_open((stage_def){
        .boxes = bw_test_format("- { box: [[-99, -99, 0], [99, 99, %d]], made_of: %s }",
                                pools[_i].depth, pools[_i].liquid) });
    stand(ALICE, 0, EAST);
    const bw_event death = play_until(BW_EVENT_DEATH);
    ck_assert_int_eq(nth(BW_EVENT_DAMAGE, 0).time_ms, pools[_i].first_ms);
    ck_assert_int_eq(nth(BW_EVENT_DAMAGE, 0).amount, pools[_i].first);
    ck_assert_int_eq(nth(BW_EVENT_DAMAGE, 1).time_ms, pools[_i].second_ms);
    ck_assert_int_eq(nth(BW_EVENT_DAMAGE, 1).amount, pools[_i].second);
    ck_assert_int_eq(death.cause, pools[_i].cause);
    ck_assert_int_eq(death.actor, BW_NONE);
    ck_assert_int_eq(stage.tally.players[ALICE].world_deaths, 1);
}
END_TEST

START_TEST(a_harmful_place_hurts_ten_times_a_second)
{
    stage_open((stage_def){
        .entities = "- { classname: trigger_hurt, boxes: [{ box: [[-9, -9, 0], [9, 9, 9]] }] }" });
    stand(ALICE, 0, EAST);
    play(1000);
    ck_assert_int_eq(damage_to(ALICE), 50);
}
END_TEST

START_TEST(falling_off_an_open_map_is_a_world_death)
{
    stage_open((stage_def){ .map = "boxes: [{ box: [[-99, -99, -16], [99, 99, 0]] }]\n"
                                   "entities: [{ classname: info_player_deathmatch,"
                                   " origin: [0, 0, 24] }]",
                            .seats = 1 });
    stage.commands[ALICE].move.forward = BW_FULL_AXIS;
    ck_assert_int_eq(play_until(BW_EVENT_DEATH).cause, BW_CAUSE_PIT);
    ck_assert_int_eq(stage.tally.players[ALICE].world_deaths, 1);
}
END_TEST

static void rail_bob(float x, int32_t health)
{
    stand(ALICE, 0, EAST);
    stand(BOB, x, EAST);
    equip(ALICE, "railgun", 100, 0);
    equip(BOB, NULL, health, 0);
    fire(ALICE);
}

START_TEST(a_push_into_a_pit_is_the_pushers_kill)
{
    stage_open((stage_def){ .entities = pit });
    rail_bob(550, 200);
    const bw_event death = play_until(BW_EVENT_DEATH);
    ck_assert_int_eq(death.actor, ALICE);
    ck_assert_int_eq(death.cause, BW_CAUSE_PIT);
    ck_assert_int_eq(score_of(ALICE), 1);
    ck_assert_int_eq(stage.tally.players[BOB].world_deaths, 0);
    ck_assert_int_eq(stage.tally.weapons.items[weapon_named("railgun")].push_kills, 1);
}
END_TEST

START_TEST(the_claim_lapses_once_the_victim_has_found_its_feet)
{
    stage_open((stage_def){ .entities = pit });
    rail_bob(200, 200);
    stage.commands[BOB].move.forward = BW_FULL_AXIS;
    const bw_event death = play_until(BW_EVENT_DEATH);
    ck_assert_int_lt(death.time_ms, 5000);
    ck_assert_int_eq(death.actor, BW_NONE);
}
END_TEST

static const struct {
    const char *why;
    int32_t seats;
    bool has_a_kill;
    int32_t alice, bob;
} blunders[] = {
    { "alone, it costs a point", 1, false, -1, 0 },
    { "of two, the other gains", 2, false, 0, 1 },
    { "in a crowd no score goes below 0", 3, false, 0, 0 },
    { "in a crowd it costs a point", 3, true, 0, 0 },
};

START_TEST(a_blunder_is_scored_by_the_size_of_the_match)
{
    stage_open((stage_def){ .entities = pit, .seats = blunders[_i].seats });
    if (blunders[_i].has_a_kill)
        rail_bob(200, 100);
    ck_assert_int_eq(score_of(ALICE), blunders[_i].has_a_kill);
    stand(ALICE, 700, EAST);
    play_until(BW_EVENT_DEATH);
    ck_assert_msg(score_of(ALICE) == blunders[_i].alice, "%s", blunders[_i].why);
    ck_assert_int_eq(stage.tally.players[BOB].score, blunders[_i].bob);
}
END_TEST

START_TEST(death_by_ones_own_weapon_is_not_a_world_death)
{
    stage_open((stage_def){ 0 });
    stand(ALICE, 0, EAST);
    equip(ALICE, "rocket", 10, 0);
    stage.commands[ALICE].move.view.pitch = 90;
    fire(ALICE);
    const bw_player_tally *alice = &stage.tally.players[ALICE];
    ck_assert(alice->suicides == 1 && alice->world_deaths == 0 && alice->kills == 0);
}
END_TEST

START_TEST(the_dead_return_on_asking_or_by_force_with_the_starting_kit)
{
    stage_open((stage_def){ 0 });
    rail_bob(200, 100);
    stage.commands[BOB].attack = _i;
    const int32_t warps = self_of(BOB)->warps;
    ck_assert_int_eq(play_until(BW_EVENT_SPAWN).time_ms, BW_TICK_MS + (_i ? 1750 : 21750));
    const bw_self *bob = self_of(BOB);
    ck_assert(bob->alive && bob->warps != warps);
    ck_assert_int_eq(bob->inventory.health, 125);
    ck_assert_int_eq(bob->weapon, weapon_named("machinegun"));
    ck_assert(bob->inventory.holds[weapon_named("gauntlet")]);
    play(1000);
    ck_assert_msg(bob->inventory.ammo[bob->weapon] == 100, "the button was never let go");
}
END_TEST

START_TEST(a_seat_with_no_free_spawn_point_waits_for_one)
{
    stage_open((stage_def){ .seats = 4 });
    play(1000);
    ck_assert_int_eq(count_of(BW_EVENT_SPAWN), 3);
    stand(ALICE, 0, EAST);
    play(BW_TICK_MS);
    ck_assert_int_eq(count_of(BW_EVENT_SPAWN), 4);
    ck_assert_int_eq(count_of(BW_EVENT_DEATH), 0);
}
END_TEST

START_TEST(the_score_limit_ends_the_match)
{
    stage_open((stage_def){ .set = "rules.scoring.limit=1" });
    ck_assert(!bw_game_is_won(stage.game));
    rail_bob(200, 100);
    ck_assert(bw_game_is_won(stage.game));
}
END_TEST

void add_death_tests(Suite *suite)
{
    TCase *tcase = stage_case(suite, "deaths");
    BW_TEST_ROWS(tcase, a_long_fall_hurts, falls);
    BW_TEST_ROWS(tcase, a_liquid_hurts_until_it_kills, pools);
    tcase_add_test(tcase, a_harmful_place_hurts_ten_times_a_second);
    tcase_add_test(tcase, falling_off_an_open_map_is_a_world_death);
    tcase_add_test(tcase, a_push_into_a_pit_is_the_pushers_kill);
    tcase_add_test(tcase, the_claim_lapses_once_the_victim_has_found_its_feet);
    BW_TEST_ROWS(tcase, a_blunder_is_scored_by_the_size_of_the_match, blunders);
    tcase_add_test(tcase, death_by_ones_own_weapon_is_not_a_world_death);
    tcase_add_loop_test(tcase, the_dead_return_on_asking_or_by_force_with_the_starting_kit, 0, 2);
    tcase_add_test(tcase, a_seat_with_no_free_spawn_point_waits_for_one);
    tcase_add_test(tcase, the_score_limit_ends_the_match);
}
