/* What bots do with runes, the hook and the portal. */
#include "../../nav/course.h"

static const struct {
    const char *why, *west, *east, *fetched;
    int32_t armour;
} rune_choices[] = {
    { "a doubler beats an armour", "item_armor_combat,", "item_doubler,", "doubler", 0 },
    { "so does a guard", "item_guard,", "item_armor_combat,", "guard", 0 },
    { "a scout is for the unarmoured", "item_scout,", "item_armor_shard,", "scout", 0 },
    { "the armoured prefer another", "item_scout,", "item_ammoregen,", "ammo_regeneration", 200 },
    { "a team's rune is not for others", "item_guard, spawnflags: 2,", "item_armor_shard,",
      "armour_shard", 0 },
};

START_TEST(runes_are_valued_by_what_they_do)
{
    open_hall(
        "",
        bw_test_format(
            "- { classname: %s origin: [-500, 0, 24] }\n- { classname: %s origin: [500, 0, 24] }\n",
            rune_choices[_i].west, rune_choices[_i].east),
        1, 1);
    SET("items.scout.enabled=yes", "items.guard.enabled=yes", "items.doubler.enabled=yes",
        "items.ammo_regeneration.enabled=yes");
    play(500);
    stand(ALICE, 0, NORTH);
    seat_bot(ALICE, "average", 1);
    equip(ALICE, "rocket", 100, rune_choices[_i].armour);
    ck_assert_msg(fetches_within(2), "%s: took nothing", rune_choices[_i].why);
    const char *taken = stage.tables->items[nth(BW_EVENT_PICKUP, 0).item].name;
    ck_assert_msg(strcmp(taken, rune_choices[_i].fetched) == 0, "%s: took %s", rune_choices[_i].why,
                  taken);
}
END_TEST

/** How long the armour takes to reach. */
static int32_t time_course(const char *boxes, const char *entities, bw_vec3 start,
                           const char *skill, bool has_hook, int32_t seed)
{
    remove_bots();
    open_hall(boxes, entities, 1, 1);
    SET("weapons.hook.enabled=yes");
    play(500);
    put(ALICE, start, EAST);
    equip(ALICE, "machinegun", 100, 0);
    if (has_hook)
        arm(ALICE, "hook");
    seat_bot(ALICE, skill, (uint64_t)seed);
    fetches_within(15);
    return stage.world->time_ms - 500;
}

START_TEST(the_hook_is_a_short_cut_over_a_chasm)
{
    /* The way round is a ledge along the north wall, at the far end of a fence. */
    const char *boxes = "- cut: [[0, -512, -1000], [600, 400, 0]]\n"
                        "- box: [[-600, 200, 0], [0, 232, 200]]\n";
    const char *entities = DEATH_BELOW ARMOUR(900, -400, 24);
    const bw_vec3 start = { -400, -400, STANDING };
    const int32_t on_foot_ms = time_course(boxes, entities, start, "average", false, _i);
    ck_assert_int_eq(count_of(BW_EVENT_PICKUP), 1);
    const int32_t hooked_ms = time_course(boxes, entities, start, "average", true, _i);
    ck_assert_int_lt(hooked_ms, on_foot_ms - 1000);
    ck_assert_int_ge(shots_of("hook"), 1);
    ck_assert_int_eq(count_of(BW_EVENT_DEATH), 0);
}
END_TEST

START_TEST(the_hook_is_the_way_out_of_a_pit)
{
    time_course("- cut: [[0, -128, -400], [256, 128, 0]]\n", ARMOUR(900, 0, 24),
                bw_v3(128, 0, STANDING - 400), _i % 2 ? "novice" : "pro", true, _i);
    ck_assert_int_eq(count_of(BW_EVENT_PICKUP), 1);
    ck_assert_int_eq(count_of(BW_EVENT_DEATH), 0);
    ck_assert_int_ge(shots_of("hook"), 1);
}
END_TEST

START_TEST(a_bot_with_a_hook_fights_with_something_else)
{
    open_hall("", "", 2, 1);
    SET("weapons.hook.enabled=yes");
    stand(ALICE, 0, EAST);
    stand(BOB, 400, WEST);
    equip(ALICE, "hook", 100, 0);
    arm(ALICE, "machinegun");
    equip(BOB, NULL, TOUGH, 0);
    seat_bot(ALICE, "pro", 1);
    act(3000);
    ck_assert_int_eq(self_of(ALICE)->weapon, weapon_named("machinegun"));
    ck_assert_int_gt(damage_to(BOB), 0);
}
END_TEST

START_TEST(the_portal_is_a_short_cut_back_to_where_it_has_been)
{
    open_hall("", ARMOUR(-900, 400, 24) ARMOUR(900, 0, 24), 1, 1);
    SET("items.portal.enabled=yes");
    play(500);
    stand(ALICE, -600, WEST);
    ck_assert(give(ALICE, "portal"));
    seat_bot(ALICE, "average", 1);
    act(60000);
    ck_assert_int_eq(count_of(BW_EVENT_USE), 2);
    const bw_event exit = nth(BW_EVENT_USE, 0), entrance = nth(BW_EVENT_USE, 1);
    ck_assert_float_lt(exit.origin.x, -600);
    ck_assert_float_gt(bw_distance(exit.origin, entrance.origin), 1.5F * 320);
    ck_assert_int_le(nth(BW_EVENT_TELEPORT, 0).time_ms, entrance.time_ms + 1500);
    ck_assert_int_eq(count_of(BW_EVENT_DEATH), 0);
}
END_TEST

void add_gadget_tests(Suite *suite)
{
    TCase *tests = bot_case(suite, "gadgets");
    tcase_add_loop_test(tests, runes_are_valued_by_what_they_do, 0, BW_COUNT(rune_choices));
    tcase_add_loop_test(tests, the_hook_is_a_short_cut_over_a_chasm, 0, 4);
    tcase_add_loop_test(tests, the_hook_is_the_way_out_of_a_pit, 0, 4);
    tcase_add_test(tests, a_bot_with_a_hook_fights_with_something_else);
    tcase_add_test(tests, the_portal_is_a_short_cut_back_to_where_it_has_been);
}
