/* Prefire, placing a blast, position, and the resting hand. Alice is the bot; Bob is a puppet. */
#include <stdlib.h>
#include <string.h>

#include "../../nav/course.h"
#include "brain/combat/seeds.h"

/* A wall across the hall, with a doorway at its north end. */
static const char wall[] = "- box: [[0, -512, 0], [32, 300, 768]]\n";

static const struct {
    const char *why, *weapon;
    int32_t ammo;
    bool noisy, fires;
} doorways[] = { { "a blast", "rocket", 50, true, true },
                 { "a stream", "plasma", 200, true, true },
                 { "a bounce", "grenade", 50, true, true },
                 { "a trap", "mines", 50, true, true },
                 { "nothing is heard", "rocket", 50, false, false },
                 { "the last shots are kept", "rocket", 2, true, false },
                 { "an instant shot cannot wait there", "railgun", 50, true, false } };

START_TEST(missiles_are_sent_to_the_doorway_that_a_heard_enemy_must_use)
{
    open_hall(wall, "", 2, 1);
    const bool is_trap = stage.tables->weapons[weapon_named(doorways[_i].weapon)].sticks;
    put(ALICE, bw_v3(-400, 400, STANDING), EAST);
    put(BOB, bw_v3(100, is_trap ? -100 : 100, STANDING), EAST);
    equip(BOB, "machinegun", TOUGH, 0);
    bw_bot *bot = seat_armed(doorways[_i].weapon, doorways[_i].ammo, 1);
    bot->overrides.off = 1U << BW_SWITCH_MOVEMENT | 1U << BW_SWITCH_GOALS;
    bot->skill.prefire.dawdle_ms = is_trap ? 3000 : bot->skill.prefire.dawdle_ms;
    stage.commands[BOB].attack = doorways[_i].noisy;
    act(6000);
    ck_assert(!bw_awareness_sees(bot, BOB));
    ck_assert_msg((shots_of(doorways[_i].weapon) > 0) == doorways[_i].fires, "%s",
                  doorways[_i].why);
    ck_assert_int_eq(damage_to(ALICE), 0);
    if (doorways[_i].noisy)
        ck_assert_float_lt(bw_flat_distance(bot->approach.point, bw_v3(32, 300, 0)), 128);
}
END_TEST

START_TEST(an_enemy_is_expected_at_the_exit_of_a_teleporter)
{
    open_hall("- box: [[0, -512, 0], [32, 512, 768]]\n",
              "- { classname: info_player_deathmatch, origin: [600, 0, 24] }\n"
              "- { classname: trigger_teleport, target: out, boxes: [{ box: [[200, -32, 0], [264, "
              "32, 96]] }] }\n"
              "- { classname: misc_teleporter_dest, targetname: out, origin: [-400, 400, 32], "
              "angle: 180 }\n",
              2, 1);
    put(ALICE, bw_v3(-500, -200, STANDING), EAST);
    stand(BOB, 400, EAST);
    equip(BOB, "machinegun", TOUGH, 0);
    bw_bot *bot = seat_armed("rocket", 50, 1);
    bot->overrides.off = 1U << BW_SWITCH_MOVEMENT | 1U << BW_SWITCH_GOALS;
    stage.commands[BOB].attack = true;
    act(3000);
    ck_assert_int_eq(bot->approach.kind, BW_APPROACH_WAY);
    ck_assert_float_lt(bw_flat_distance(bot->approach.point, bw_v3(-400, 400, 0)), 250);
}
END_TEST

START_TEST(an_enemy_is_expected_where_a_pad_lands)
{
    open_hall("- box: [[-1024, -512, 0], [0, 512, 300]]\n",
              "- { classname: info_player_deathmatch, origin: [600, 0, 24] }\n"
              "- { classname: target_position, targetname: arc, origin: [20, 300, 450] }\n"
              "- { classname: trigger_push, target: arc, boxes: [{ box: [[200, 268, 0], [264, 332, "
              "8]] }] }\n",
              2, 1);
    put(ALICE, bw_v3(-600, -100, 300 + STANDING), EAST);
    put(BOB, bw_v3(230, 150, STANDING), EAST);
    equip(BOB, "machinegun", TOUGH, 0);
    bw_bot *bot = seat_armed("rocket", 50, 1);
    bot->skill.hearing.blur = 0;
    bot->overrides.off = 1U << BW_SWITCH_MOVEMENT | 1U << BW_SWITCH_GOALS;
    stage.commands[BOB].attack = true;
    act(3000);
    ck_assert_int_eq(bot->approach.kind, BW_APPROACH_WAY);
    /* Left alone, the pad throws a player to about (-100, 300). A flight can be steered. */
    ck_assert_float_eq_tol(bot->approach.point.z, 300 + STANDING, 1);
    ck_assert_float_lt(bw_flat_distance(bot->approach.point, bw_v3(-100, 300, 0)), 320);
}
END_TEST

/* Alice watches Bob take the armour. He then waits behind the wall, where she hears him for a
 * while. */
START_TEST(a_missile_is_sent_to_an_item_as_it_comes_back)
{
    open_hall("- box: [[200, -512, 0], [232, -100, 768]]\n", ARMOUR(300, 300, 24), 2, 1);
    SET("items.red_armour.respawn=8s");
    put(ALICE, bw_v3(-500, 0, STANDING), EAST);
    equip(BOB, "machinegun", TOUGH, 0);
    bw_bot *bot = seat_armed("rocket", 50, 1);
    bot->skill.items.timed *= _i;
    bot->overrides.off = 1U << BW_SWITCH_MOVEMENT | 1U << BW_SWITCH_GOALS | 1U << BW_SWITCH_SIGHT;
    act(500);
    put(BOB, bw_v3(300, 300, STANDING), EAST);
    act(100);
    ck_assert_int_eq(count_of(BW_EVENT_PICKUP), 1);
    const int32_t due_ms = stage.world->time_ms + 8000;
    put(BOB, bw_v3(300, -300, STANDING), EAST);
    stage.commands[BOB].attack = true;
    act(5000);
    stage.commands[BOB].attack = false;
    act(4000);
    int32_t timely = 0;
    for (int32_t i = 0; i < count_of(BW_EVENT_BURST); i++) {
        const bw_event burst = nth(BW_EVENT_BURST, i);
        timely += burst.actor == ALICE && abs(burst.time_ms - due_ms) < 1000 &&
                  bw_distance(burst.origin, bw_v3(300, 300, 0)) < 120;
    }
    ck_assert_int_eq(timely > 0, _i);
}
END_TEST

START_TEST(a_retreating_bot_puts_a_better_weapon_away_to_lay_grenades)
{
    open_hall(wall, "", 2, 1);
    put(ALICE, bw_v3(-400, 400, STANDING), EAST);
    put(BOB, bw_v3(100, 170, STANDING), EAST);
    equip(BOB, "machinegun", TOUGH, 0);
    bw_bot *bot = seat_armed("lightning", 200, 1);
    arm(ALICE, "grenade");
    bot->skill.goals.aggression = _i ? 0 : 100;
    /* He is too near for a bot that means to fight to change weapon and back. */
    bot->skill.prefire.dawdle_ms = 300;
    bot->skill.prefire.comes = 1;
    bot->skill.hearing.blur = 0;
    bot->overrides.off = 1U << BW_SWITCH_MOVEMENT;
    stage.commands[BOB].attack = true;
    act(4000);
    ck_assert_int_eq(bot->goal.kind == BW_GOAL_RETREAT, _i);
    ck_assert_int_eq(shots_of("grenade") > 0, _i);
}
END_TEST

static float fire_rate_counted(const bw_bot *bot, int32_t seat)
{
    bw_weapon_scores scores;
    bw_score_weapons(bot, seat, &scores);
    return scores.weapons[scores.best].estimate.fire_rate;
}

START_TEST(a_reload_counts_as_free_only_where_there_can_be_cover)
{
    open_hall("", "", 2, 1);
    stand(ALICE, -300, EAST);
    stand(BOB, 300, WEST);
    equip(BOB, NULL, TOUGH, 0);
    bw_bot *bot = seat_armed("railgun", 50, 1);
    bot->overrides.off =
        1U << BW_SWITCH_MOVEMENT | 1U << BW_SWITCH_TRIGGER | 1U << BW_SWITCH_LEARNING;
    act(500);
    ck_assert_float_gt(fire_rate_counted(bot, BW_NONE), 1.3F);
    ck_assert_float_eq_tol(fire_rate_counted(bot, BOB), 1, 1e-3F);
    bot->position.sought = bot->position.found = 10;
    ck_assert_float_gt(fire_rate_counted(bot, BOB), 1.3F);
}
END_TEST

/* Bob's aim is true, or that of someone who sees late and carries the movement on. */
START_TEST(a_bot_stops_strafing_under_fire_that_it_does_not_spoil)
{
    enum { LAG = 4, TICKS = 400 };
    open_hall("", "", 2, 1);
    SET("rules.combat.knockback=0", "weapons.machinegun.ammo_per_shot=0",
        "weapons.machinegun.damage=1");
    stand(ALICE, -300, EAST);
    stand(BOB, 100, WEST);
    equip(BOB, "machinegun", TOUGH, 0);
    bw_bot *bot = seat_armed("machinegun", 50, 1);
    bot->skill.goals.aggression = 0;
    bot->skill.footwork.least_saving = 0.2F;
    bot->overrides.off = 1U << BW_SWITCH_TRIGGER;
    stage.commands[BOB].attack = true;
    bw_vec3 guesses[TICKS];
    int32_t ticks[BW_GAIT_RUNNING + 1] = { 0 };
    for (int32_t tick = 0; tick < TICKS; tick++) {
        const bw_body *body = &self_of(ALICE)->body;
        guesses[tick] = bw_advance(body->origin, body->velocity, (LAG + 1) * BW_TICK_SECONDS);
        const bw_vec3 mark = _i ? bw_advance(body->origin, body->velocity, BW_TICK_SECONDS)
                                : guesses[bw_imax(tick - LAG, 0)];
        stage.commands[BOB].move.view = bw_angles_of(
            bw_sub(mark, bw_eye(&stage.tables->rules.movement, self_of(BOB)->body.origin, false)));
        act(BW_TICK_MS);
        ticks[bot->footwork.gait]++;
    }
    ck_assert_int_gt(ticks[BW_GAIT_RUNNING] + ticks[BW_GAIT_STRAFING], TICKS / 2);
    ck_assert_msg((ticks[BW_GAIT_RUNNING] > ticks[BW_GAIT_STRAFING]) == _i,
                  "ran for %d, strafed for %d", ticks[BW_GAIT_RUNNING], ticks[BW_GAIT_STRAFING]);
}
END_TEST

START_TEST(a_bot_bears_its_own_blast_only_while_it_can_afford_to)
{
    open_hall("", "", 2, 1);
    SET("rules.combat.knockback=0");
    stand(ALICE, 0, EAST);
    stand(BOB, 65, WEST);
    equip(BOB, NULL, TOUGH, 0);
    equip(ALICE, "rocket", _i ? 200 : 60, 0);
    seat_bot(ALICE, "pro", 1);
    seated.stands_still[ALICE] = true;
    act(8000);
    ck_assert_int_eq(damage_to(BOB) > 0, _i);
    ck_assert_int_eq(damage_to(ALICE) > 0, _i);
    ck_assert(self_of(ALICE)->alive);
}
END_TEST

START_TEST(a_blast_goes_on_the_wall_beside_a_target_whose_floor_is_hidden)
{
    open_hall("- box: [[0, -512, 0], [300, 512, 150]]\n- box: [[0, 40, 150], [300, 512, 768]]\n",
              "", 2, 1);
    put(ALICE, bw_v3(-500, -300, STANDING), EAST);
    put(BOB, bw_v3(30, 0, 150 + STANDING), EAST);
    equip(BOB, NULL, TOUGH, 0);
    bw_bot *bot = seat_armed("rocket", 50, 1);
    bot->overrides.off = 1U << BW_SWITCH_MOVEMENT | 1U << BW_SWITCH_TRIGGER;
    act(1500);
    ck_assert_int_eq(bot->gaze.reason, BW_LOOK_ENEMY);
    const bw_vec3 end = bw_advance(bot->now.eye, bot->gaze.aim.line, 2);
    const bw_hit hit = bw_trace_ray(bw_scene_of(bot), bot->now.eye, end, BW_SOLID);
    ck_assert_float_lt(bw_distance(hit.end, self_of(BOB)->body.origin), 90);
}
END_TEST

START_TEST(a_blast_is_aimed_where_a_falling_target_will_land)
{
    open_hall("", "", 2, 1);
    stand(ALICE, -300, EAST);
    equip(BOB, NULL, TOUGH, 0);
    bw_bot *bot = seat_armed("rocket", 50, 1);
    bot->skill.aim.landing_wait_ms *= _i;
    bot->overrides.off = 1U << BW_SWITCH_MOVEMENT | 1U << BW_SWITCH_TRIGGER;
    put(BOB, bw_v3(100, 0, 330), EAST);
    act(350);
    ck_assert_int_eq(bot->gaze.reason, BW_LOOK_ENEMY);
    ck_assert_int_eq(bot->gaze.aim.point.z < 8, _i);
}
END_TEST

static float share_of_time_in_sight(float cover)
{
    open_hall("- box: [[-560, 20, 0], [-520, 512, 768]]\n", "", 2, 1);
    SET("rules.combat.knockback=0");
    put(ALICE, bw_v3(-620, -16, STANDING), EAST);
    stand(BOB, 300, WEST);
    equip(BOB, NULL, TOUGH, 0);
    bw_bot *bot = seat_armed("railgun", 50, 1);
    bot->skill.position.cover = cover;
    bot->skill.footwork.strafe = 0;
    bot->skill.footwork.range = 5;
    bot->skill.footwork.give_ground = 0;
    bot->skill.goals.death_cost = 0;
    int32_t seen = 0;
    seated.stands_still[ALICE] = true;
    while (shots_of("railgun") == 0)
        act(BW_TICK_MS);
    seated.stands_still[ALICE] = false;
    for (int32_t tick = 0; tick < 24; tick++) {
        act(BW_TICK_MS);
        seen += bw_line_is_clear(bw_scene_of(bot), bot->now.eye, self_of(BOB)->body.origin);
    }
    act(2500);
    ck_assert_int_ge(shots_of("railgun"), 2);
    ck_assert_int_eq(bw_cover_odds(bot) > 0, cover > 0);
    remove_bots();
    return (float)seen / 24;
}

START_TEST(a_slow_weapon_is_reloaded_behind_cover_and_fired_again)
{
    ck_assert_float_lt(share_of_time_in_sight(128), share_of_time_in_sight(0) - 0.3F);
}
END_TEST

START_TEST(a_bot_waits_for_an_enemy_whom_it_hears_coming)
{
    open_hall(wall, "", 2, 1);
    put(ALICE, bw_v3(-700, 400, STANDING), EAST);
    put(BOB, bw_v3(100, -450, STANDING), NORTH);
    equip(BOB, "machinegun", 100, 0);
    bw_bot *bot = seat_armed("lightning", 200, 1);
    bot->skill.position.ambush_ms *= _i;
    bot->skill.hearing.blur = bot->skill.footwork.hop_speed = 0;
    stage.commands[BOB].attack = true;
    stage.commands[BOB].move.forward = BW_FULL_AXIS;
    int32_t still_ms = 0;
    for (act(800); !bw_awareness_sees(bot, BOB) && stage.world->time_ms < 5000; act(BW_TICK_MS))
        still_ms += bw_length(self_of(ALICE)->body.velocity) < 20 ? BW_TICK_MS : 0;
    ck_assert_msg((still_ms >= 300) == _i, "still for %d ms", still_ms);
}
END_TEST

START_TEST(a_bot_keeps_the_high_ground)
{
    open_hall("- box: [[-1024, -512, 0], [-300, 512, 200]]\n",
              "- { classname: info_player_deathmatch, origin: [-900, 0, 224] }\n", 2, 1);
    put(ALICE, bw_v3(-330, 0, 200 + STANDING), EAST);
    stand(BOB, 100, WEST);
    equip(BOB, NULL, TOUGH, 0);
    bw_bot *bot = seat_armed("lightning", 200, 1);
    bot->skill.position.high_ground = (float)_i;
    bot->overrides.off = 1U << BW_SWITCH_MOVEMENT | 1U << BW_SWITCH_TRIGGER;
    act(1000);
    ck_assert_int_eq(bot->footwork.range >= bot->gaze.situation.distance - 1, _i);
}
END_TEST

START_TEST(a_game_of_gauntlets_is_a_brawl)
{
    open_hall("", "", 3, (uint64_t)_i);
    SET("weapons.machinegun.starting=no");
    for (int32_t seat = 0; seat < 3; seat++) {
        equip(seat, "gauntlet", 100, 0);
        seat_bot(seat, _i ? "pro" : "average", (uint64_t)seat);
    }
    act(120000);
    ck_assert_int_ge(count_of(BW_EVENT_DEATH), 16);
}
END_TEST

START_TEST(on_a_long_run_the_view_is_level_and_rests_while_the_legs_hop)
{
    open_hall("", ARMOUR(900, 300, 24), 1, 1);
    stand(ALICE, -900, NORTH);
    seat_bot(ALICE, "pro", 1);
    int32_t ticks = 0, resting = 0, fast = 0;
    for (act(1000); count_of(BW_EVENT_PICKUP) == 0 && ticks < 200; ticks++) {
        const float yaw = self_of(ALICE)->view.yaw;
        act(BW_TICK_MS);
        resting += fabsf(bw_wrap(self_of(ALICE)->view.yaw - yaw)) < 0.1F;
        fast += bw_length(bw_flat(self_of(ALICE)->body.velocity)) > 400;
        ck_assert_float_lt(fabsf(self_of(ALICE)->view.pitch), 15);
    }
    ck_assert_int_gt(resting, ticks / 2);
    ck_assert_int_gt(fast, ticks / 3);
}
END_TEST

START_TEST(no_level_has_a_taste)
{
    static const char *const levels[] = { "novice", "casual", "average", "expert", "pro" };
    open_hall("", "", 1, 1);
    const bw_skill *skill = &seat_bot(ALICE, levels[_i], 1)->skill;
    ck_assert(skill->taste.missiles == 1 && skill->taste.single_shots == 1 &&
              skill->taste.close_weapons == 1 && skill->taste.starting_weapons == 1);
}
END_TEST

START_TEST(a_copy_of_format_1s_rates_still_follows_edits)
{
    static const float rocket[][BW_ZONE_DISTANCES] = { { 0.3F, 0.12F, 0.05F, 0.06F },
                                                       { 0.42F, 0.15F, 0.04F, 0.03F },
                                                       { 0.45F, 0.17F, 0.05F, 0.03F } };
    open_hall("", "", 1, 1);
    const bw_skill *skill = &seat_bot(ALICE, "expert", 1)->skill;
    bw_weapon copy = stage.tables->weapons[weapon_named("rocket")];
    const int32_t zone = BW_ZONE_DISTANCES + 1;
    memcpy(copy.hit_rate, rocket, sizeof rocket);
    copy.speed = 5000;
    ck_assert_float_gt(bw_seed_hit_rate(&stage.tables->rules, skill, &copy, zone), 0.3F);
    copy.hit_rate[1][1] = 0.16F;
    ck_assert_float_eq(bw_seed_hit_rate(&stage.tables->rules, skill, &copy, zone), 0.16F);
}
END_TEST

void add_tactic_tests(Suite *suite)
{
    TCase *tcase = bot_case(suite, "tactics");
    BW_TEST_ROWS(tcase, missiles_are_sent_to_the_doorway_that_a_heard_enemy_must_use, doorways);
    tcase_add_test(tcase, an_enemy_is_expected_at_the_exit_of_a_teleporter);
    tcase_add_test(tcase, an_enemy_is_expected_where_a_pad_lands);
    tcase_add_loop_test(tcase, a_missile_is_sent_to_an_item_as_it_comes_back, 0, 2);
    tcase_add_loop_test(tcase, a_retreating_bot_puts_a_better_weapon_away_to_lay_grenades, 0, 2);
    tcase_add_test(tcase, a_reload_counts_as_free_only_where_there_can_be_cover);
    tcase_add_loop_test(tcase, a_bot_stops_strafing_under_fire_that_it_does_not_spoil, 0, 2);
    tcase_add_loop_test(tcase, a_bot_bears_its_own_blast_only_while_it_can_afford_to, 0, 2);
    tcase_add_test(tcase, a_blast_goes_on_the_wall_beside_a_target_whose_floor_is_hidden);
    tcase_add_loop_test(tcase, a_blast_is_aimed_where_a_falling_target_will_land, 0, 2);
    tcase_add_test(tcase, a_slow_weapon_is_reloaded_behind_cover_and_fired_again);
    tcase_add_loop_test(tcase, a_bot_waits_for_an_enemy_whom_it_hears_coming, 0, 2);
    tcase_add_loop_test(tcase, a_bot_keeps_the_high_ground, 0, 2);
    tcase_add_loop_test(tcase, a_game_of_gauntlets_is_a_brawl, 0, 2);
    tcase_add_test(tcase, on_a_long_run_the_view_is_level_and_rests_while_the_legs_hop);
    tcase_add_loop_test(tcase, no_level_has_a_taste, 0, 5);
    tcase_add_test(tcase, a_copy_of_format_1s_rates_still_follows_edits);
}
