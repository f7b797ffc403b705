/* Pickups, respawns and drops. */
#include "stage.h"

static void lay(const char *keys)
{
    stage_open(
        (stage_def){ .entities = bw_test_format("- { origin: [0, 0, 24], classname: %s }", keys),
                     .set = "rules.health.ebb=0" });
}

static const struct {
    const char *keys;
    int32_t before; /* Both health and armour. */
    int32_t health, armour, rockets, respawn_s;
} pickups[] = {
    { "item_health", 50, 75, 50, 0, 35 },
    { "item_health_large", 70, 100, 70, 0, 35 },
    { "item_health_small", 100, 105, 100, 0, 35 },
    { "item_health_mega", 150, 200, 150, 0, 35 },
    { "item_armor_shard", 50, 50, 55, 0, 25 },
    { "item_armor_combat", 50, 50, 100, 0, 25 },
    { "item_armor_body", 150, 150, 200, 0, 25 },
    { "ammo_rockets", 50, 50, 50, 5, 40 },
    { "weapon_rocketlauncher", 50, 50, 50, 10, 5 },
    { "item_quad", 50, 50, 50, 0, 120 },
    { "ammo_rockets, count: 17, wait: 3", 50, 50, 50, 17, 3 },
};

START_TEST(an_item_gives_its_amount_and_comes_back_on_time)
{
    lay(pickups[_i].keys);
    stand(ALICE, 0, EAST);
    equip(ALICE, NULL, pickups[_i].before, pickups[_i].before);
    const bw_event taken = play_until(BW_EVENT_PICKUP);
    const bw_inventory *has = &self_of(ALICE)->inventory;
    const int32_t rockets = has->ammo[weapon_named("rocket")];
    ck_assert_msg(has->health == pickups[_i].health && has->armour == pickups[_i].armour &&
                      rockets == pickups[_i].rockets,
                  "%s: %d, %d, %d", pickups[_i].keys, has->health, has->armour, rockets);
    ck_assert(!stage.world->stocked[0]);
    ck_assert_int_eq(heard(BW_SOUND_PICKUP)->what, 0);
    ck_assert_int_eq(play_until(BW_EVENT_RESTOCK).time_ms - taken.time_ms,
                     pickups[_i].respawn_s * 1000);
    ck_assert(stage.world->stocked[0]);
    ck_assert_int_eq(heard(BW_SOUND_RESPAWN)->what, 0);
}
END_TEST

static const struct {
    float x, y;
    int32_t health;
    bool taken;
} approaches[] = {
    { -49, 0, 99, true }, { -51, 0, 99, false }, { 43, 0, 99, true },  { 45, 0, 99, false },
    { 0, 35, 99, true },  { 0, 37, 99, false },  { 0, 0, 100, false },
};

START_TEST(an_item_is_taken_only_within_reach_and_when_of_use)
{
    lay("item_health");
    put(ALICE, bw_v3(approaches[_i].x, approaches[_i].y, STANDING), EAST);
    equip(ALICE, NULL, approaches[_i].health, 0);
    play(500);
    ck_assert_int_eq(count_of(BW_EVENT_PICKUP), approaches[_i].taken);
}
END_TEST

START_TEST(a_second_helping_of_a_weapon_adds_one_round)
{
    lay("weapon_rocketlauncher");
    stand(ALICE, 0, EAST);
    play(6000);
    ck_assert(self_of(ALICE)->inventory.holds[weapon_named("rocket")]);
    ck_assert_int_eq(self_of(ALICE)->inventory.ammo[weapon_named("rocket")], 11);
    ck_assert_int_eq(self_of(ALICE)->weapon, weapon_named("machinegun"));
}
END_TEST

START_TEST(a_powerup_comes_late_and_lasts_from_the_whole_second)
{
    lay("item_quad");
    stand(ALICE, 0, EAST);
    const int32_t taken_ms = play_until(BW_EVENT_PICKUP).time_ms;
    ck_assert(taken_ms >= 30000 && taken_ms <= 60100);
    play(30000 - taken_ms % 1000 - BW_TICK_MS);
    ck_assert_uint_eq(stage.world->players[ALICE].powerups, 1U << BW_POWERUP_QUAD);
    play(BW_TICK_MS);
    ck_assert_uint_eq(stage.world->players[ALICE].powerups, 0);
}
END_TEST

START_TEST(an_item_that_waits_minus_one_never_returns)
{
    lay("weapon_railgun, wait: -1");
    stand(ALICE, 0, EAST);
    play(60000);
    ck_assert_int_eq(count_of(BW_EVENT_PICKUP), 1);
}
END_TEST

START_TEST(a_team_of_items_takes_turns)
{
    stage_open((stage_def){ .entities =
                                "- { classname: weapon_railgun, origin: [0, 0, 24], team: a }\n"
                                "- { classname: weapon_shotgun, origin: [8, 0, 24], team: a }" });
    stand(ALICE, 0, EAST);
    for (int32_t i = 0; i < 12; i++) {
        play_until(BW_EVENT_RESTOCK);
        ck_assert(stage.world->stocked[0] != stage.world->stocked[1]);
    }
    ck_assert(self_of(ALICE)->inventory.holds[weapon_named("railgun")]);
    ck_assert(self_of(ALICE)->inventory.holds[weapon_named("shotgun")]);
}
END_TEST

static void shoot_bob_holding(const char *weapon, const char *powerup)
{
    stage_open((stage_def){ 0 });
    stand(ALICE, 0, EAST);
    stand(BOB, 500, EAST);
    equip(ALICE, "railgun", 100, 0);
    equip(BOB, weapon, 100, 0);
    if (powerup)
        ck_assert(give(BOB, powerup));
    play(10000);
    fire(ALICE);
    play(1000);
}

START_TEST(the_dead_drop_their_weapon_and_what_is_left_of_a_powerup)
{
    shoot_bob_holding("rocket", "quad");
    ck_assert_int_eq(stage.world->drop_count, 2);
    ck_assert_int_ne(stage.world->drops[0].id, stage.world->drops[1].id);
    while (stage.world->drop_count > 0) {
        put(ALICE, bw_raised(stage.world->drops[0].origin, 10), EAST);
        play_until(BW_EVENT_PICKUP);
        ck_assert_int_eq(heard(BW_SOUND_PICKUP)->what, BW_NONE);
    }
    ck_assert_int_eq(self_of(ALICE)->inventory.ammo[weapon_named("rocket")], 10);
    ck_assert_int_eq(self_of(ALICE)->inventory.powerup_until_ms[BW_POWERUP_QUAD], 11000 + 19000);
}
END_TEST

START_TEST(a_drop_lasts_thirty_seconds)
{
    shoot_bob_holding("rocket", NULL);
    play(28950);
    ck_assert_int_eq(stage.world->drop_count, 1);
    play(BW_TICK_MS);
    ck_assert_int_eq(stage.world->drop_count, 0);
}
END_TEST

START_TEST(the_starting_weapon_is_not_dropped)
{
    shoot_bob_holding("machinegun", NULL);
    ck_assert_int_eq(count_of(BW_EVENT_DEATH), 1);
    ck_assert_int_eq(stage.world->drop_count, 0);
}
END_TEST

START_TEST(starting_ammo_comes_only_with_a_starting_weapon)
{
    stage_open((stage_def){ .set = "weapons.railgun.starting_ammo=200" });
    give(ALICE, "railgun");
    ck_assert_int_eq(self_of(ALICE)->inventory.ammo[weapon_named("railgun")], 10);
}
END_TEST

void add_item_tests(Suite *suite)
{
    TCase *tcase = stage_case(suite, "items");
    BW_TEST_ROWS(tcase, an_item_gives_its_amount_and_comes_back_on_time, pickups);
    BW_TEST_ROWS(tcase, an_item_is_taken_only_within_reach_and_when_of_use, approaches);
    tcase_add_test(tcase, a_second_helping_of_a_weapon_adds_one_round);
    tcase_add_test(tcase, a_powerup_comes_late_and_lasts_from_the_whole_second);
    tcase_add_test(tcase, an_item_that_waits_minus_one_never_returns);
    tcase_add_test(tcase, a_team_of_items_takes_turns);
    tcase_add_test(tcase, the_dead_drop_their_weapon_and_what_is_left_of_a_powerup);
    tcase_add_test(tcase, a_drop_lasts_thirty_seconds);
    tcase_add_test(tcase, the_starting_weapon_is_not_dropped);
    tcase_add_test(tcase, starting_ammo_comes_only_with_a_starting_weapon);
}
