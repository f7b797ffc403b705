/* Items that are carried until the use button is pressed. */
#include "stage.h"

static void use(int32_t seat)
{
    stage.commands[seat].use = true;
    play(BW_TICK_MS);
    stage.commands[seat].use = false;
}

static void open_with(const char *holdable, int32_t health)
{
    stage_open((stage_def){ .set = "rules.health.ebb=0" });
    stand(ALICE, 0, EAST);
    equip(ALICE, "railgun", health, 0);
    ck_assert(give(ALICE, holdable));
}

START_TEST(a_medkit_is_kept_until_it_can_heal)
{
    open_with("medkit", 125);
    ck_assert(!give(ALICE, "teleporter"));
    use(ALICE);
    ck_assert(self_of(ALICE)->inventory.has_holdable);
    equip(ALICE, NULL, 10, 0);
    give(ALICE, "medkit");
    use(ALICE);
    ck_assert_int_eq(self_of(ALICE)->inventory.health, 125);
    ck_assert(!self_of(ALICE)->inventory.has_holdable);
    ck_assert_int_eq(count_of(BW_EVENT_USE), 1);
}
END_TEST

START_TEST(one_press_teleports_once)
{
    open_with("teleporter", 100);
    stage.commands[ALICE].use = true;
    play(BW_TICK_MS);
    ck_assert_float_eq_tol(self_of(ALICE)->body.origin.y, -1900, 1);
    give(ALICE, "teleporter");
    play(500);
    ck_assert_int_eq(count_of(BW_EVENT_TELEPORT), 1);
}
END_TEST

START_TEST(a_shield_holds_its_user_still_and_safe_for_its_time)
{
    open_with("invulnerability", 100);
    stand(BOB, 400, WEST);
    equip(BOB, "railgun", TOUGH, 0);
    use(ALICE);
    stage.commands[ALICE].move.forward = 127;
    fire(BOB);
    fire(ALICE);
    play(9800);
    ck_assert_int_eq(damage_to(ALICE), 0);
    ck_assert_int_eq(damage_to(BOB), 100);
    ck_assert_float_eq(self_of(ALICE)->body.origin.x, 0);
    play(200);
    fire(BOB);
    ck_assert(!self_of(ALICE)->alive);
}
END_TEST

static const struct {
    float distance;
    int32_t damage;
} reaches[] = { { 200, 425 }, { 1000, 25 }, { 1500, 0 } };

START_TEST(a_mine_that_sticks_to_a_shield_kills_in_two_seconds)
{
    open_with("invulnerability", 100);
    stand(BOB, 60, WEST);
    equip(BOB, "mines", TOUGH, 0);
    use(ALICE);
    fire(BOB);
    play(1900);
    ck_assert(self_of(ALICE)->alive);
    play(300);
    ck_assert_int_eq(nth(BW_EVENT_DEATH, 0).weapon, weapon_named("mines"));
    ck_assert_int_eq(score_of(BOB), 1);
}
END_TEST

START_TEST(a_kamikaze_strikes_through_walls_as_far_as_it_reaches)
{
    stage_open((stage_def){ .boxes = "- box: [[64, -512, 0], [96, 512, 512]]" });
    stand(ALICE, 0, EAST);
    stand(BOB, reaches[_i].distance, WEST);
    equip(BOB, NULL, TOUGH, 0);
    give(ALICE, "kamikaze");
    use(ALICE);
    ck_assert_int_eq(stage.tally.players[ALICE].suicides, 1);
    play(8000);
    ck_assert_int_eq(damage_to(BOB), reaches[_i].damage);
    ck_assert_int_eq(self_of(BOB)->body.origin.x > reaches[_i].distance, reaches[_i].damage > 0);
}
END_TEST

static const struct {
    int32_t health, kills;
} carriers[] = { { 61, 1 }, { 60, 0 } };

START_TEST(a_dead_carriers_kamikaze_goes_off_unless_gibbed)
{
    open_with("kamikaze", carriers[_i].health);
    stand(BOB, 200, WEST);
    equip(BOB, "railgun", 100, 0);
    fire(BOB);
    play(4900);
    ck_assert_int_eq(damage_to(BOB), 0);
    play(2200);
    ck_assert_int_eq(stage.tally.players[ALICE].kills, carriers[_i].kills);
}
END_TEST

START_TEST(a_holdable_follows_its_name_through_a_reload)
{
    open_with("teleporter", 100);
    stage_retable(bw_test_tables("items.medkit.enabled=no", NULL));
    ck_assert_str_eq(stage.tables->items[self_of(ALICE)->inventory.holdable].name, "teleporter");
    stage_retable(bw_test_tables("items.teleporter.enabled=no", NULL));
    ck_assert(!self_of(ALICE)->inventory.has_holdable);
}
END_TEST

void add_holdable_tests(Suite *suite)
{
    TCase *tcase = stage_case(suite, "holdables");
    tcase_add_test(tcase, a_medkit_is_kept_until_it_can_heal);
    tcase_add_test(tcase, one_press_teleports_once);
    tcase_add_test(tcase, a_mine_that_sticks_to_a_shield_kills_in_two_seconds);
    tcase_add_test(tcase, a_shield_holds_its_user_still_and_safe_for_its_time);
    BW_TEST_ROWS(tcase, a_kamikaze_strikes_through_walls_as_far_as_it_reaches, reaches);
    BW_TEST_ROWS(tcase, a_dead_carriers_kamikaze_goes_off_unless_gibbed, carriers);
    tcase_add_test(tcase, a_holdable_follows_its_name_through_a_reload);
}
