/* A handicap, as the real game has it. */
#include "stage.h"

static void open_with_handicap(int32_t handicap, const char *mode)
{
    stage_open((stage_def){ .mode = mode ? bw_mode_named(mode) : NULL });
    bw_game_join(stage.game, ALICE, (bw_player_def){ .handicap = handicap });
    stand(ALICE, 0, EAST);
    stand(BOB, 200, WEST);
}

static const struct {
    int32_t handicap, spawn_health, damage, health, armour;
} handicaps[] = {
    { 50, 75, 50, 50, 100 },   { 1, 26, 1, 1, 2 },         { 100, 125, 100, 100, 200 },
    { 0, 125, 100, 100, 200 }, { -5, 125, 100, 100, 200 },
};

START_TEST(it_scales_damage_dealt_and_every_limit)
{
    open_with_handicap(handicaps[_i].handicap, NULL);
    ck_assert_int_eq(self_of(ALICE)->inventory.health, handicaps[_i].spawn_health);
    equip(ALICE, "railgun", 1, 0);
    equip(BOB, "railgun", TOUGH, 0);
    bw_game_handicap(stage.game, ALICE, handicaps[_i].handicap);
    fire(ALICE);
    ck_assert_int_eq(damage_to(BOB), handicaps[_i].damage);
    while (give(ALICE, "health") || give(ALICE, "red_armour"))
        continue;
    ck_assert_int_eq(self_of(ALICE)->inventory.health, handicaps[_i].health);
    ck_assert_int_eq(self_of(ALICE)->inventory.armour, handicaps[_i].armour);
}
END_TEST

START_TEST(it_lasts_through_a_death_and_softens_no_blow_taken)
{
    open_with_handicap(50, NULL);
    equip(BOB, "railgun", 100, 0);
    fire(BOB);
    ck_assert(!self_of(ALICE)->alive);
    play_until(BW_EVENT_SPAWN);
    ck_assert_int_eq(self_of(ALICE)->inventory.health, 75);
    play(40000);
    ck_assert_int_eq(self_of(ALICE)->inventory.health, 50);
}
END_TEST

START_TEST(a_round_starts_everyone_alike)
{
    open_with_handicap(50, "lms");
    ck_assert_int_eq(self_of(ALICE)->inventory.health, stage.tables->rules.spawning.health);
}
END_TEST

void add_handicap_tests(Suite *suite)
{
    TCase *tcase = stage_case(suite, "handicaps");
    BW_TEST_ROWS(tcase, it_scales_damage_dealt_and_every_limit, handicaps);
    tcase_add_test(tcase, it_lasts_through_a_death_and_softens_no_blow_taken);
    tcase_add_test(tcase, a_round_starts_everyone_alike);
}
