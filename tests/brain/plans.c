/* Which item a bot fetches. It stands at 0 between one to the west and one to the east. */
#include "cast.h"

static const struct {
    const char *why, *west, *east;
    int32_t health;
    const char *weapon, *fetched;
} errands[] = {
    { "the hurt want health", "item_health_large", "weapon_shotgun", 15, "machinegun",
      "large_health" },
    { "the healthy do not", "item_health_large", "weapon_shotgun", 100, "machinegun", "shotgun" },
    { "the unarmed want a weapon", "item_armor_combat", "weapon_rocketlauncher", 100, "gauntlet",
      "rocket" },
    { "more is better", "item_armor_shard", "item_armor_body", 100, "machinegun", "red_armour" },
    { "ammo needs its weapon", "ammo_rockets", "item_armor_shard", 100, "machinegun",
      "armour_shard" },
};

static bw_bot *stand_between(const char *west, const char *east)
{
    open_hall("",
              bw_test_format("- { classname: %s, origin: [-500, 0, 24] }\n"
                             "- { classname: %s, origin: [500, 0, 24] }\n",
                             west, east),
              1, 1);
    play(500);
    stand(ALICE, 0, NORTH);
    return seat_bot(ALICE, "average", 1);
}

START_TEST(the_item_that_helps_most_is_fetched_first)
{
    stand_between(errands[_i].west, errands[_i].east);
    equip(ALICE, errands[_i].weapon, errands[_i].health, 0);
    act(2500);
    const char *fetched = stage.tables->items[nth(BW_EVENT_PICKUP, 0).item].name;
    ck_assert_msg(bw_tables_item(stage.tables, errands[_i].fetched) == nth(BW_EVENT_PICKUP, 0).item,
                  "%s: took %s", errands[_i].why, fetched);
}
END_TEST

/* Shoved from side to side of the middle, it finds now one nearer and now the other. */
START_TEST(momentum_keeps_a_bot_to_one_of_two_equal_items)
{
    bw_bot *bot = stand_between("item_armor_combat", "item_armor_combat");
    const bool with_momentum = _i;
    if (!with_momentum)
        bot->skill.momentum.item = 0;
    bot->skill.perception.field_of_view = 360;
    int32_t changes = 0;
    for (int32_t i = 0; i < 10; i++) {
        const int32_t before = bot->goal.index;
        for (int32_t ms = 0; ms < bot->skill.thinking.plan_interval_ms; ms += BW_TICK_MS) {
            stand(ALICE, i % 2 ? 40 : -40, NORTH);
            act(BW_TICK_MS);
        }
        changes += i > 0 && bot->goal.index != before;
    }
    ck_assert_int_eq(changes, with_momentum ? 0 : 9);
}
END_TEST

void add_plan_tests(Suite *suite)
{
    TCase *tcase = cast_case(suite, "plans");
    BW_TEST_ROWS(tcase, the_item_that_helps_most_is_fetched_first, errands);
    tcase_add_loop_test(tcase, momentum_keeps_a_bot_to_one_of_two_equal_items, 0, 2);
}
