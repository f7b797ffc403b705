/* Items that are held until death. */
#include "stage.h"

#define GUARD(keys) "- { classname: item_guard, " keys "origin: [0, 0, 24] }\n"

static void open_with(const char *rune)
{
    stage_open((stage_def){ .set = bw_test_format("items.%s.enabled=yes", rune) });
    stand(ALICE, 0, EAST);
    stand(BOB, 400, WEST);
    equip(ALICE, "railgun", 100, 50);
    equip(BOB, NULL, TOUGH, 0);
    ck_assert(give(ALICE, rune));
}

static const struct {
    const char *rune;
    float speed;
    int32_t reload_ms, damage, health, armour;
} effects[] = {
    { "scout", 480, 1000, 100, 100, 0 },
    { "guard", 320, 1500, 100, 200, 200 },
    { "doubler", 320, 1500, 200, 100, 50 },
    { "ammo_regeneration", 320, 1153, 100, 100, 50 },
};

START_TEST(each_rune_has_its_effects)
{
    open_with(effects[_i].rune);
    ck_assert(!give(ALICE, effects[_i].rune));
    fire(ALICE);
    ck_assert_int_eq(self_of(ALICE)->reload_ms, effects[_i].reload_ms);
    ck_assert_int_eq(damage_to(BOB), effects[_i].damage);
    stage.commands[ALICE].move.right = BW_FULL_AXIS;
    play(3000);
    ck_assert_float_eq_tol(bw_length(self_of(ALICE)->body.velocity), effects[_i].speed, 1);
    ck_assert_int_eq(self_of(ALICE)->inventory.health, effects[_i].health);
    ck_assert_int_eq(self_of(ALICE)->inventory.armour, effects[_i].armour);
    ck_assert(give(ALICE, "armour_shard") == (effects[_i].armour == 50));
}
END_TEST

START_TEST(a_guard_heals_fast_and_then_slowly)
{
    open_with("guard");
    bw_inventory hurt = self_of(ALICE)->inventory;
    hurt.health = 80;
    bw_game_equip(stage.game, ALICE, &hurt, BW_NONE);
    play(4000);
    ck_assert_int_eq(self_of(ALICE)->inventory.health, 80 + 15 + 15 + 5 + 5);
}
END_TEST

START_TEST(ammo_grows_back_to_its_limit)
{
    open_with("ammo_regeneration");
    const int32_t *ammo = self_of(ALICE)->inventory.ammo;
    play(7000);
    ck_assert_int_eq(ammo[weapon_named("rocket")], 4);
    ck_assert_int_eq(ammo[weapon_named("machinegun")], 28);
    play(20000);
    ck_assert_int_eq(ammo[weapon_named("rocket")], 10);
    ck_assert_int_eq(ammo[weapon_named("railgun")], FULL_AMMO);
}
END_TEST

START_TEST(a_rune_goes_back_when_its_holder_dies_or_leaves)
{
    stage_open((stage_def){ .entities = GUARD(""), .set = "items.guard.enabled=yes" });
    stand(ALICE, 0, EAST);
    play(130000);
    ck_assert(self_of(ALICE)->inventory.has_rune && !stage.world->stocked[0]);
    if (_i)
        bw_game_join(stage.game, ALICE, (bw_player_def){ .spectates = true });
    else
        stage.commands[ALICE].suicide = true;
    play(200);
    ck_assert(!self_of(ALICE)->inventory.has_rune && stage.world->stocked[0]);
}
END_TEST

START_TEST(a_teams_rune_is_left_lying_by_the_other)
{
    stage_open((stage_def){ .entities = GUARD("spawnflags: 4, "),
                            .set = "items.guard.enabled=yes",
                            .mode = bw_mode_named("tdm"),
                            .teams = (bw_team[]){ BW_TEAM_RED, BW_TEAM_BLUE, BW_TEAM_RED } });
    stand(ALICE, -20, EAST);
    play(1000);
    ck_assert(stage.world->stocked[0]);
    stand(BOB, 20, WEST);
    play(100);
    ck_assert(self_of(BOB)->inventory.has_rune);
}
END_TEST

START_TEST(runes_are_left_out_until_enabled_and_go_when_disabled)
{
    stage_open((stage_def){ .entities = GUARD("") });
    stand(ALICE, 0, EAST);
    play(1000);
    ck_assert_int_eq(count_of(BW_EVENT_PICKUP), 0);
    stage_retable(bw_test_tables("items.guard.enabled=yes", NULL));
    play(100);
    ck_assert(self_of(ALICE)->inventory.has_rune);
    stage_retable(bw_test_tables(NULL));
    ck_assert(!self_of(ALICE)->inventory.has_rune);
}
END_TEST

void add_rune_tests(Suite *suite)
{
    TCase *tests = stage_case(suite, "runes");
    tcase_add_loop_test(tests, each_rune_has_its_effects, 0, BW_COUNT(effects));
    tcase_add_test(tests, a_guard_heals_fast_and_then_slowly);
    tcase_add_test(tests, ammo_grows_back_to_its_limit);
    tcase_add_loop_test(tests, a_rune_goes_back_when_its_holder_dies_or_leaves, 0, 2);
    tcase_add_test(tests, a_teams_rune_is_left_lying_by_the_other);
    tcase_add_test(tests, runes_are_left_out_until_enabled_and_go_when_disabled);
}
