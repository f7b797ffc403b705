/* Which items a bot fetches, and where it goes. */
#include "../../nav/course.h"

#define ITEM(name, x, y) "- { classname: " #name ", origin: [" #x ", " #y ", 24] }\n"

static const struct {
    const char *why, *west, *east;
    int32_t health;
    const char *weapon, *fetched;
} item_choices[] = {
    { "the hurt want health", "item_health_large", "weapon_grenadelauncher", 15, "machinegun",
      "large_health" },
    { "the healthy do not", "item_health_large", "weapon_shotgun", 100, "machinegun", "shotgun" },
    { "the unarmed want a weapon", "item_armor_combat", "weapon_lightning", 100, "gauntlet",
      "lightning" },
    { "more is better", "item_armor_shard", "item_armor_body", 100, "machinegun", "red_armour" },
    { "ammo needs its weapon", "ammo_rockets", "item_armor_shard", 100, "machinegun",
      "armour_shard" },
    { "a holdable has a fixed value", "holdable_teleporter", "item_armor_shard", 100, "machinegun",
      "teleporter" },
    { "of two equal items it takes one", "item_armor_combat", "item_armor_combat", 100,
      "machinegun", "yellow_armour" },
};

static bw_bot *stand_in_the_middle(const char *boxes, const char *items, int32_t seats,
                                   const char *skill)
{
    open_hall(boxes, items, seats, 1);
    play(500);
    stand(ALICE, 0, NORTH);
    return seat_bot(ALICE, skill, 1);
}

static const char *fetched(int32_t index)
{
    return stage.tables->items[nth(BW_EVENT_PICKUP, index).item].name;
}

START_TEST(the_item_that_helps_most_is_fetched_first)
{
    stand_in_the_middle("",
                        bw_test_format("- { classname: %s, origin: [-500, 0, 24] }\n- { classname: "
                                       "%s, origin: [500, 0, 24] }\n",
                                       item_choices[_i].west, item_choices[_i].east),
                        1, "average");
    equip(ALICE, item_choices[_i].weapon, item_choices[_i].health, 0);
    ck_assert_msg(fetches_within(2), "%s: took nothing", item_choices[_i].why);
    ck_assert_msg(bw_tables_item(stage.tables, item_choices[_i].fetched) ==
                      nth(BW_EVENT_PICKUP, 0).item,
                  "%s: took %s", item_choices[_i].why, fetched(0));
}
END_TEST

START_TEST(the_longer_way_with_better_items_wins)
{
    const bw_bot *bot =
        stand_in_the_middle("",
                            ITEM(item_armor_combat, -450, 0) ITEM(item_armor_combat, 520, 0)
                                ITEM(item_armor_combat, 740, 200) ITEM(weapon_lightning, 960, 400),
                            1, "pro");
    act(600);
    ck_assert_int_ge(bot->plan.chains[0].length, 2);
    ck_assert(fetches_within(3));
    ck_assert_float_gt(nth(BW_EVENT_PICKUP, 0).origin.x, 0);
}
END_TEST

START_TEST(something_useful_within_a_second_is_simply_taken)
{
    const bw_bot *bot = stand_in_the_middle(
        "", ITEM(item_armor_combat, -200, 0) ITEM(weapon_railgun, 400, 0), 1, "pro");
    act(150);
    ck_assert(bot->plan.is_grab);
    ck_assert(fetches_within(1));
    ck_assert_str_eq(fetched(0), "yellow_armour");
}
END_TEST

START_TEST(a_bad_wound_makes_a_bot_think_again_about_its_trip)
{
    bw_bot *bot = stand_in_the_middle(
        "", ITEM(item_health_large, -700, 0) ITEM(weapon_shotgun, 700, 0), 1, "average");
    equip(ALICE, "machinegun", 100, 0);
    bot->skill.thinking.pickup_interval_ms = 10000;
    bot->skill.thinking.rethink_wound = _i ? 0.25F : 1;
    bot->overrides.off = 1U << BW_SWITCH_MOVEMENT;
    act(1000);
    ck_assert_float_gt(bot->plan.origin.x, 0);
    equip(ALICE, "machinegun", 10, 0);
    act(600);
    ck_assert_int_eq(bot->plan.origin.x < 0, _i);
}
END_TEST

/* What the bot has been through in a minute. */
static const struct {
    float engaged, hurt, horizon;
} lives[] = { { 5, 100, 20 }, { 20, 750, 10 }, { 50, 3000, 6 } };

START_TEST(a_bot_thinks_no_further_ahead_than_it_expects_to_live)
{
    bw_bot *bot = stand_in_the_middle("", "", 1, "pro");
    act(BW_TICK_MS);
    bot->traffic.all = (bw_region_traffic){ .spent = 60, .engaged = lives[_i].engaged };
    bot->traffic.hurt = lives[_i].hurt;
    bw_appraisal appraisal;
    bw_appraise(bot, &appraisal);
    ck_assert_float_eq_tol(appraisal.horizon, lives[_i].horizon, 1);
}
END_TEST

START_TEST(a_hurt_bot_keeps_out_of_busy_regions)
{
    const float busy = _i ? 700 : -700;
    bw_bot *bot = stand_in_the_middle(
        "", ITEM(item_health_large, -700, 0) ITEM(item_health_large, 700, 0), 2, "pro");
    put(BOB, bw_v3(busy, 200, STANDING), NORTH);
    see_all_round(bot);
    bot->overrides.off = 1U << BW_SWITCH_MOVEMENT | 1U << BW_SWITCH_TRIGGER;
    act(30000);
    /* Unseen and forgotten: only the traffic is left to go by. */
    bot->overrides.off |= 1U << BW_SWITCH_SIGHT;
    act(8000);
    ck_assert_int_eq(bot->enemy, BW_NONE);
    equip(ALICE, "machinegun", 15, 0);
    /* It has time to think again before it sets off. */
    act(1100);
    bot->overrides.off = 1U << BW_SWITCH_SIGHT;
    ck_assert(fetches_within(4));
    ck_assert_float_lt(nth(BW_EVENT_PICKUP, 0).origin.x * busy, 0);
}
END_TEST

START_TEST(a_bot_on_its_way_watches_where_enemies_have_been)
{
    bw_bot *bot = stand_in_the_middle("",
                                      ITEM(item_armor_body, 950, 0) ITEM(ammo_rockets, 500, 480)
                                          ITEM(ammo_rockets, 500, -480),
                                      1, "pro");
    const float side = _i ? 480 : -480;
    for (int32_t i = 0; i < 20; i++)
        bw_traffic_note_missing_item(bot, bw_v3(500, side, 24));
    stand(ALICE, -300, EAST);
    act(1300);
    ck_assert_float_gt(self_of(ALICE)->body.velocity.x, 300);
    ck_assert_float_gt(self_of(ALICE)->view.yaw * side / 480, 25);
}
END_TEST

static const struct {
    int32_t health, armour;
    const char *weapon;
    bw_goal_kind goal;
} moods[] = { { 200, 200, "lightning", BW_GOAL_ATTACK }, { 10, 0, "machinegun", BW_GOAL_RETREAT } };

START_TEST(a_stocked_bot_hunts_and_a_losing_one_retreats)
{
    bw_bot *bot = stand_in_the_middle(
        "", ITEM(ammo_rockets, -900, 400) ITEM(ammo_rockets, 900, 400), 2, "pro");
    stand(ALICE, -200, EAST);
    stand(BOB, 800, WEST);
    equip(ALICE, moods[_i].weapon, moods[_i].health, moods[_i].armour);
    bot->overrides.off = 1U << BW_SWITCH_TRIGGER | 1U << BW_SWITCH_LEARNING;
    act(4000);
    ck_assert_int_eq(bot->goal.kind, moods[_i].goal);
    const float moved = self_of(ALICE)->body.origin.x + 200;
    ck_assert_float_gt(moods[_i].goal == BW_GOAL_ATTACK ? moved : -moved, 150);
}
END_TEST

START_TEST(an_enemy_who_was_only_heard_is_chased)
{
    const bw_bot *bot =
        stand_in_the_middle("- box: [[200, -512, 0], [232, 300, 768]]\n", "", 2, "pro");
    stand(BOB, 500, EAST);
    equip(ALICE, "lightning", 200, 100);
    arm(ALICE, "lightning");
    equip(BOB, "railgun", TOUGH, 0);
    stage.commands[BOB].attack = true;
    act(900);
    ck_assert_int_eq(bot->goal.kind, BW_GOAL_CHASE);
    act(3000);
    ck_assert_int_gt(damage_to(BOB), 0);
}
END_TEST

START_TEST(a_dropped_weapon_is_collected)
{
    stand_in_the_middle("", "", 2, "pro");
    put(BOB, bw_v3(0, 400, STANDING), EAST);
    equip(BOB, "lightning", 1, 0);
    ck_assert(fetches_within(4));
    ck_assert_str_eq(fetched(0), "lightning");
}
END_TEST

/* BW_NONE if the armour has not been taken that often. */
static int32_t time_of_taking(int32_t times)
{
    for (int32_t i = 0; i < stage.events.count; i++) {
        const bw_event *event = &stage.events.items[i];
        if (event->kind == BW_EVENT_PICKUP &&
            event->item == bw_tables_item(stage.tables, "red_armour") && --times == 0)
            return event->time_ms;
    }
    return BW_NONE;
}

/* The armour is in a closet. Bob takes it at some moment, within the bot's hearing or not. */
static int32_t lateness_ms(bool witnessed, int32_t taken_ms)
{
    bw_bot *bot = stand_in_the_middle("- box: [[600, -512, 0], [632, 400, 768]]\n",
                                      ARMOUR(900, -400, 24) ITEM(ammo_rockets, -900, 400)
                                          ITEM(ammo_rockets, -900, -400) ITEM(ammo_rockets, 0, -400)
                                              ITEM(ammo_rockets, 0, 400),
                                      2, "pro");
    bot->overrides.off = 1U << BW_SWITCH_MOVEMENT | 1U << BW_SWITCH_ENEMY_CHOICE |
                         (witnessed ? 0 : 1U << BW_SWITCH_HEARING);
    act(taken_ms);
    const bw_belief before = bot->beliefs.spots[0];
    put(BOB, bw_v3(900, -400, STANDING), EAST);
    act(2 * BW_TICK_MS);
    ck_assert_int_eq(bot->beliefs.spots[0].latest_ms != before.latest_ms, witnessed);
    put(BOB, bw_v3(-980, 0, STANDING), WEST);
    /* Held back, or it would soon see the empty spot and could work out the time from that. */
    act(16000);
    bot->overrides.off = 1U << BW_SWITCH_ENEMY_CHOICE;
    while (time_of_taking(2) == BW_NONE && stage.world->time_ms < taken_ms + 60000)
        act(BW_TICK_MS);
    const int32_t late_ms = stage.world->time_ms - time_of_taking(1) - 25000;
    ck_assert_int_ge(late_ms, 0);
    remove_bots();
    return late_ms;
}

START_TEST(an_armour_is_timed_only_if_its_taking_was_witnessed)
{
    int32_t lucky = 0;
    for (int32_t i = 0; i < 4; i++) {
        ck_assert_int_le(lateness_ms(true, 1000 + 1700 * i), 2000);
        lucky += lateness_ms(false, 1000 + 1700 * i) <= 2000;
    }
    ck_assert_int_le(lucky, 1);
}
END_TEST

static int64_t ticks_after_the_yellow_armour(const char *set, uint64_t seed)
{
    open_hall("- box: [[-300, -300, 0], [300, 300, 768]]\n",
              ITEM(item_armor_combat, 900, 400) ITEM(item_armor_body, -600, -400)
                  ITEM(weapon_lightning, 0, -400) ITEM(weapon_shotgun, -600, 400),
              3, 1);
    SET(set);
    for (int32_t seat = 0; seat < 3; seat++)
        seat_bot(seat, "average", 3 * seed + (uint64_t)seat);
    int64_t count = 0;
    for (int32_t tick = 0; tick < 2 * 1200; tick++) {
        act(BW_TICK_MS);
        for (int32_t seat = 0; seat < 3; seat++) {
            const bw_pickup_plan *plan = &seated.bots[seat]->plan;
            count +=
                self_of(seat)->alive && plan->next.kind == BW_STOP_SPOT && plan->next.index == 0;
        }
    }
    remove_bots();
    return count;
}

START_TEST(an_item_that_gives_less_is_fetched_less)
{
    int64_t meagre = 0, rich = 0;
    for (uint64_t seed = 0; seed < 6; seed++) {
        meagre += ticks_after_the_yellow_armour("items.yellow_armour.amount=1", seed);
        rich += ticks_after_the_yellow_armour("items.yellow_armour.amount=100", seed);
    }
    ck_assert_int_lt(meagre * 2, rich);
}
END_TEST

static const char *const holdables[] = { "medkit", "teleporter", "kamikaze", "invulnerability" };

START_TEST(a_holdable_is_kept_until_the_bot_is_about_to_die)
{
    bw_bot *bot = stand_in_the_middle("", "", 2, "pro");
    stand(BOB, 300, WEST);
    equip(BOB, "machinegun", TOUGH, 0);
    give(ALICE, holdables[_i]);
    bot->overrides.off = 1U << BW_SWITCH_MOVEMENT | 1U << BW_SWITCH_TRIGGER;
    act(2000);
    stage.commands[BOB].attack = true;
    int32_t health = 0;
    while (self_of(ALICE)->inventory.has_holdable && self_of(ALICE)->alive &&
           stage.world->time_ms < 20000) {
        health = self_of(ALICE)->inventory.health;
        stand(ALICE, 0, EAST);
        act(BW_TICK_MS);
    }
    ck_assert(stage.commands[ALICE].use);
    ck_assert(health > 0 && health <= 40);
}
END_TEST

void add_plan_tests(Suite *suite)
{
    TCase *tcase = bot_case(suite, "plans");
    BW_TEST_ROWS(tcase, the_item_that_helps_most_is_fetched_first, item_choices);
    tcase_add_test(tcase, the_longer_way_with_better_items_wins);
    tcase_add_test(tcase, something_useful_within_a_second_is_simply_taken);
    tcase_add_loop_test(tcase, a_bad_wound_makes_a_bot_think_again_about_its_trip, 0, 2);
    BW_TEST_ROWS(tcase, a_bot_thinks_no_further_ahead_than_it_expects_to_live, lives);
    tcase_add_loop_test(tcase, a_hurt_bot_keeps_out_of_busy_regions, 0, 2);
    tcase_add_loop_test(tcase, a_bot_on_its_way_watches_where_enemies_have_been, 0, 2);
    BW_TEST_ROWS(tcase, a_stocked_bot_hunts_and_a_losing_one_retreats, moods);
    tcase_add_test(tcase, an_enemy_who_was_only_heard_is_chased);
    tcase_add_test(tcase, a_dropped_weapon_is_collected);
    tcase_add_test(tcase, an_armour_is_timed_only_if_its_taking_was_witnessed);
    tcase_add_test(tcase, an_item_that_gives_less_is_fetched_less);
    BW_TEST_ROWS(tcase, a_holdable_is_kept_until_the_bot_is_about_to_die, holdables);
}
