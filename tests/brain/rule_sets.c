/* Bots under the settings that other games' rule sets use. Alice is the bot. */
#include "../nav/course.h"
#include "brain/combat/weapon_choice.h"

static bw_bot *alone(void)
{
    stand(ALICE, 0, EAST);
    bw_bot *bot = seat_bot(ALICE, "pro", 1);
    seated.stands_still[ALICE] = true;
    return bot;
}

static bw_strength strength_with(const bw_bot *bot, const char *item, bool *is_wanted)
{
    bw_appraisal appraisal;
    bw_appraise(bot, &appraisal);
    bw_item_gain gain;
    *is_wanted = bw_item_gain_of(bot, &appraisal, bw_tables_item(stage.tables, item), 0, &gain);
    bw_strength after = appraisal.own;
    bw_item_gain_apply(bot, &appraisal, &gain, 1, &after);
    return after;
}

static const struct {
    const char *worn, *offered;
} outfits[] = { { "red_armour", "yellow_armour" },
                { "yellow_armour", "red_armour" },
                { "red_armour", "armour_shard" },
                { "armour_shard", "yellow_armour" } };

START_TEST(a_bot_expects_of_a_tier_what_the_rules_then_give)
{
    open_hall("", "", 1, 1);
    SET("rules.health.armour_absorbs=50%", "items.red_armour.absorbs=75%",
        "items.red_armour.amount=140", "items.yellow_armour.absorbs=66%",
        "items.yellow_armour.limit=150");
    const bw_bot *bot = alone();
    ck_assert(give(ALICE, outfits[_i].worn));
    act(BW_TICK_MS);
    bool is_wanted;
    const bw_strength expected = strength_with(bot, outfits[_i].offered, &is_wanted);
    ck_assert_int_eq(is_wanted, _i != 0);
    ck_assert_int_eq(give(ALICE, outfits[_i].offered), is_wanted);
    const bw_inventory *has = &self_of(ALICE)->inventory;
    ck_assert_float_eq_tol(expected.armour, (float)has->armour, 0.01F);
    ck_assert_float_eq_tol(expected.absorbs, bw_absorption(&stage.tables->rules, has), 1e-4F);
}
END_TEST

static const struct {
    const char *set;
    int32_t armour;
    bool jumps;
} rocket_jumps[] = { { NULL, 0, false },
                     { "rules.damage.self.health=0", 0, true },
                     { "rules.damage.self.health=0", 100, false },
                     { "rules.damage.self.armour=0", 0, false } };

START_TEST(a_rocket_jump_costs_what_the_rules_make_it_cost)
{
    open_hall("", "", 1, 1);
    SET(rocket_jumps[_i].set);
    const bw_bot *bot = alone();
    equip(ALICE, "rocket", 100, rocket_jumps[_i].armour);
    act(BW_TICK_MS);
    ck_assert_int_eq(bw_rocket_jump_weapon_under(bot, 10).weapon != BW_NONE,
                     rocket_jumps[_i].jumps);
}
END_TEST

START_TEST(no_rocket_jump_is_tried_with_too_weak_a_push)
{
    open_hall("", "", 1, 1);
    SET(_i ? "weapons.rocket.self_knockback=30%" : NULL);
    const bw_bot *bot = alone();
    equip(ALICE, "rocket", 100, 0);
    act(BW_TICK_MS);
    ck_assert_int_eq(bw_rocket_jump_weapon_under(bot, 100).weapon == BW_NONE, _i);
}
END_TEST

START_TEST(a_weapon_that_is_slow_to_raise_is_not_drawn_in_a_fight)
{
    open_hall("", "", 2, 1);
    SET(_i ? "weapons.lightning.raise=10s" : NULL);
    bw_bot *bot = alone();
    stand(BOB, 300, WEST);
    equip(ALICE, "machinegun", 100, 0);
    bot->overrides.off = 1U << BW_SWITCH_TRIGGER;
    act(1000);
    arm(ALICE, "lightning");
    act(1000);
    ck_assert_int_eq(bot->weapon, weapon_named(_i ? "machinegun" : "lightning"));
}
END_TEST

static const struct {
    const char *weapon;
    bw_vec3 mate;
    bool is_at_risk;
} mates[] = { { "railgun", { 600, 0, STANDING }, true },
              { "rocket", { 400, 70, STANDING }, true },
              { "railgun", { 400, 70, STANDING }, false },
              { "rocket", { 400, 300, STANDING }, false } };

static bool fires_near_a_mate(int32_t row, const char *set)
{
    open_hall("", "", 3, 1);
    SET(set);
    bw_bot *bot = alone();
    equip(ALICE, mates[row].weapon, 100, 0);
    stand(BOB, 400, WEST);
    put(CAROL, mates[row].mate, EAST);
    bool fired = false;
    for (int32_t tick = 0; tick < 40; tick++) {
        bw_snapshot world = *stage.world;
        bw_player_view players[] = { world.players[0], world.players[1], world.players[2] };
        players[ALICE].team = players[CAROL].team = BW_TEAM_RED;
        world.players = players;
        const bw_command command = bw_bot_think(bot, &(bw_frame){ &world, self_of(ALICE), ALICE });
        stage.commands[ALICE].move.view = command.move.view;
        fired |= command.attack;
        play(BW_TICK_MS);
    }
    return fired;
}

START_TEST(with_friendly_fire_a_bot_spares_mates_behind_or_beside_its_target)
{
    ck_assert_int_eq(fires_near_a_mate(_i, "rules.damage.friendly.health=100%"),
                     !mates[_i].is_at_risk);
}
END_TEST

START_TEST(without_it_they_are_no_reason_to_hold_fire)
{
    ck_assert(fires_near_a_mate(_i, NULL));
}
END_TEST

static const char *const healing[] = { "rules.health.vampirism=50%",
                                       "rules.health.regeneration=10" };

START_TEST(healing_in_a_fight_makes_it_less_of_a_risk)
{
    open_hall("", "", 1, 1);
    bw_bot *bot = alone();
    act(BW_TICK_MS);
    bw_appraisal appraisal;
    bw_appraise(bot, &appraisal);
    const float usual = bw_dying_rate(bot, &appraisal, &appraisal.own);
    bw_tables *tables = bw_test_tables(healing[_i], NULL);
    bot->tables = tables;
    ck_assert_float_lt(bw_dying_rate(bot, &appraisal, &appraisal.own), 0.95F * usual);
    bot->tables = stage.tables;
    bw_tables_destroy(tables);
}
END_TEST

START_TEST(an_item_that_must_wear_off_is_expected_later)
{
    open_hall("", "- { classname: item_health_mega, origin: [900, 0, 24] }\n", 1, 1);
    SET(_i ? "items.mega_health.wears_off=yes" : NULL);
    bw_bot *bot = alone();
    act(BW_TICK_MS);
    bw_beliefs_note_taken(bot, 0);
    ck_assert_int_lt(bot->beliefs.spots[0].earliest_ms, 36000);
    ck_assert_int_eq(bot->beliefs.spots[0].latest_ms > 35000 + bot->skill.items.lying_time_ms, _i);
}
END_TEST

/* Looking where it wants to go, with its speed at 45 degrees to that. */
START_TEST(a_bot_in_the_air_uses_air_control_to_turn)
{
    open_hall("", "", 1, 1);
    SET(_i ? "rules.movement.air_control=150" : NULL);
    const bw_bot *bot = alone();
    act(BW_TICK_MS);
    const bw_physics *physics = &bot->now.stage.physics;
    bw_body body = { .origin = { 0, 0, 400 }, .velocity = { 350, 350, 0 }, .ground = BW_NONE };
    const bw_vec3 wanted = { 495, 0, 0 };
    for (int32_t tick = 0; tick < 8; tick++) {
        const bw_steer steer = bw_steer_to_velocity(physics, &body, wanted);
        const bw_move_input keys = bw_steer_keys(physics, &body, &steer, (bw_angles){ 0, EAST });
        bw_move(physics, &keys, BW_TICK_MS, &body);
    }
    ck_assert_int_eq(bw_distance(bw_flat(body.velocity), wanted) < 30, _i);
}
END_TEST

void add_rule_set_tests(Suite *suite)
{
    TCase *tcase = bot_case(suite, "rule sets");
    BW_TEST_ROWS(tcase, a_bot_expects_of_a_tier_what_the_rules_then_give, outfits);
    BW_TEST_ROWS(tcase, a_rocket_jump_costs_what_the_rules_make_it_cost, rocket_jumps);
    tcase_add_loop_test(tcase, no_rocket_jump_is_tried_with_too_weak_a_push, 0, 2);
    tcase_add_loop_test(tcase, a_weapon_that_is_slow_to_raise_is_not_drawn_in_a_fight, 0, 2);
    BW_TEST_ROWS(tcase, with_friendly_fire_a_bot_spares_mates_behind_or_beside_its_target, mates);
    BW_TEST_ROWS(tcase, without_it_they_are_no_reason_to_hold_fire, mates);
    BW_TEST_ROWS(tcase, healing_in_a_fight_makes_it_less_of_a_risk, healing);
    tcase_add_loop_test(tcase, an_item_that_must_wear_off_is_expected_later, 0, 2);
    tcase_add_loop_test(tcase, a_bot_in_the_air_uses_air_control_to_turn, 0, 2);
}
