/* What comes of the estimates, with no code that says so. Alice is the bot; Bob is a puppet. */
#include <string.h>

#include "../bots.h"

static bw_bot *face_off(const char *skill, const char *weapon, float distance, int32_t health)
{
    stand(ALICE, -700, EAST);
    stand(BOB, distance - 700, WEST);
    equip(ALICE, weapon, TOUGH, 0);
    arm(ALICE, weapon);
    equip(BOB, NULL, health, 0);
    bw_bot *bot = seat_bot(ALICE, skill, 1);
    seated.stands_still[ALICE] = true;
    return bot;
}

static const char *best_weapon(const bw_bot *bot)
{
    bw_weapon_scores scores;
    bw_score_weapons(bot, BOB, &scores);
    return stage.tables->weapons[scores.weapons[scores.best].weapon].name;
}

/* Far enough off that the rail is the better start, and near enough for the beam. */
START_TEST(a_rail_hit_is_followed_by_something_quick)
{
    open_hall("", "", 2, 1);
    SET("weapons.railgun.hit_rate.level.mid=45%", "weapons.railgun.hit_rate.level.far=45%",
        "weapons.lightning.hit_rate.level.mid=25%", "weapons.lightning.hit_rate.level.far=25%");
    bw_bot *bot = face_off("pro", "railgun", 550, 112);
    bot->overrides.off = 1U << BW_SWITCH_AIM_ERROR;
    bot->skill.combat.calm_distance = 1200;
    arm(ALICE, "lightning");
    while (count_of(BW_EVENT_DEATH) == 0 && stage.world->time_ms < 10000)
        act(BW_TICK_MS);
    ck_assert_int_eq(nth(BW_EVENT_DAMAGE, 0).weapon, weapon_named("railgun"));
    ck_assert_int_eq(nth(BW_EVENT_DEATH, 0).weapon, weapon_named("lightning"));
}
END_TEST

START_TEST(rockets_are_picked_from_further_off_when_above_than_when_below)
{
    open_hall("- box: [[690, -512, 0], [1024, 512, 180]]\n", "", 2, 1);
    bw_bot *bot = face_off("average", "gauntlet", 500, TOUGH);
    arm(ALICE, "rocket");
    arm(ALICE, "machinegun");
    bot->skill.prefire.comes = 0;
    see_all_round(bot);
    bot->overrides.off = 1U << BW_SWITCH_TRIGGER | 1U << BW_SWITCH_WEAPON_CHOICE;
    int32_t picks[2] = { 0 };
    for (int32_t x = 500; x > 0; x -= 10) {
        for (int32_t above = 0; above < 2; above++) {
            put(above ? ALICE : BOB, bw_v3(700, 0, 180 + STANDING), WEST);
            put(above ? BOB : ALICE, bw_v3((float)x, 0, STANDING), EAST);
            act(BW_TICK_MS);
            picks[above] += strcmp(best_weapon(bot), "rocket") == 0;
        }
    }
    ck_assert_int_gt(picks[1], picks[0] + 2);
}
END_TEST

START_TEST(a_weapon_that_keeps_missing_is_dropped_and_later_tried_again)
{
    open_hall("", "", 2, 1);
    SET("weapons.lightning.spread=45", "weapons.machinegun.hit_rate.level.mid=40%",
        "weapons.lightning.hit_rate.level.mid=40%", "weapons.lightning.hit_rate.level.far=40%");
    bw_bot *bot = face_off("average", "lightning", 400, TOUGH);
    arm(ALICE, "machinegun");
    for (int32_t tick = 0; tick < 1200 && shots_of("machinegun") == 0; tick++) {
        act(BW_TICK_MS);
        stand(BOB, -300, WEST);
    }
    ck_assert_int_gt(shots_of("lightning"), 20);
    ck_assert_int_gt(shots_of("machinegun"), 0);

    bot->overrides.off = 1U << BW_SWITCH_TRIGGER | 1U << BW_SWITCH_LEARNING;
    bot->skill.learning.half_life_ms = 2000;
    act(20000);
    ck_assert_int_eq(bot->weapon, weapon_named("lightning"));
}
END_TEST

static float share_that_hit(const char *weapon, int32_t turn_ms)
{
    stage_open((stage_def){
        .seats = 2,
        .set = "rules.combat.knockback=0",
        .map = bw_test_format("boxes:\n- room: [[-400, -1500, 0], [400, 1500, 256]]\nentities:\n"
                              "- { classname: info_player_deathmatch, origin: [-300, 0, 24] }\n"
                              "- { classname: info_player_deathmatch, origin: [300, 0, 24] }\n") });
    face_off("expert", weapon, 900, TOUGH);
    for (int32_t pass = 0; pass < 12; pass++) {
        put(ALICE, bw_v3(-300, 0, STANDING), EAST);
        put(BOB, bw_v3(200, turn_ms ? 0 : pass % 2 ? 480 : -480, STANDING), WEST);
        for (int32_t ms = 0; ms < 3000; ms += BW_TICK_MS) {
            const int32_t side = turn_ms ? ms / (turn_ms + 50 * (pass % 3)) : pass;
            stage.commands[BOB].move.right = side % 2 ? -BW_FULL_AXIS : BW_FULL_AXIS;
            act(BW_TICK_MS);
        }
    }
    const float share = (float)count_of(BW_EVENT_HIT) / (float)count_of(BW_EVENT_SHOT);
    remove_bots();
    return share;
}

static const char *const aimed[] = { "lightning", "railgun" };

START_TEST(a_target_that_changes_course_is_hit_less)
{
    const float straight = share_that_hit(aimed[_i], 0);
    ck_assert_float_lt(share_that_hit(aimed[_i], 350), 0.8F * straight);
}
END_TEST

static const struct {
    const char *own, *theirs;
    float least, most;
} ranges[] = { { "shotgun", "railgun", 0, 300 },
               { "railgun", "shotgun", 600, 2000 },
               { "railgun", "lightning", 760, 2000 },
               { "gauntlet", "railgun", 0, 80 } };

START_TEST(a_bot_keeps_the_range_that_suits_its_weapon)
{
    open_hall("", "", 2, 1);
    bw_bot *bot = face_off("pro", ranges[_i].own, 500, TOUGH);
    stand(BOB, 700, WEST);
    stand(ALICE, 200, EAST);
    equip(BOB, ranges[_i].theirs, TOUGH, 0);
    bot->overrides.off = 1U << BW_SWITCH_TRIGGER | 1U << BW_SWITCH_LEARNING;
    seated.stands_still[ALICE] = false;
    bot->skill.goals.death_cost = 0;
    act(5000);
    const float distance = bw_distance(self_of(ALICE)->body.origin, self_of(BOB)->body.origin);
    ck_assert_msg(distance > ranges[_i].least && distance < ranges[_i].most, "%s against %s: %.0f",
                  ranges[_i].own, ranges[_i].theirs, (double)distance);
}
END_TEST

START_TEST(a_bot_strafes_when_aimed_at)
{
    open_hall("", "", 2, 1);
    bw_bot *bot = face_off("pro", "railgun", 900, TOUGH);
    equip(BOB, "railgun", TOUGH, 0);
    bot->overrides.off = 1U << BW_SWITCH_TRIGGER;
    seated.stands_still[ALICE] = false;
    int32_t reversals = 0;
    for (int32_t tick = 0; tick < 100; tick++) {
        const float before = self_of(ALICE)->body.velocity.y;
        const bw_vec3 line = bw_sub(self_of(ALICE)->body.origin, self_of(BOB)->body.origin);
        stage.commands[BOB].move.view = bw_angles_of(line);
        act(BW_TICK_MS);
        reversals += before * self_of(ALICE)->body.velocity.y < 0;
    }
    ck_assert_int_ge(reversals, 6);
}
END_TEST

static const struct {
    const char *sense;
    float least, most;
} senses[] = {
    { "fixed", 125, 125 }, { "banded", 37, 38 }, { "tracked", 25, 35 }, { "exact", 39, 40 }
};

START_TEST(enemy_health_is_known_in_four_ways)
{
    open_hall("", "", 2, 1);
    SET(bw_test_format("skills.pro.combat.enemy_health=%s", senses[_i].sense),
        "skills.pro.combat.assumed_health=100%");
    const bw_bot *bot = face_off("pro", "railgun", 400, 140);
    while (count_of(BW_EVENT_HIT) == 0 && stage.world->time_ms < 5000)
        act(BW_TICK_MS);
    act(BW_TICK_MS);
    const float health = bw_enemy_health(bot, BOB);
    ck_assert_msg(health >= senses[_i].least - 1 && health <= senses[_i].most + 1, "%s: %.1f",
                  senses[_i].sense, (double)health);
}
END_TEST

START_TEST(a_bot_holds_its_fire_while_a_team_mate_is_in_the_way)
{
    open_hall("", "", 3, 1);
    bw_bot *bot = face_off("pro", "machinegun", 600, TOUGH);
    put(CAROL, bw_v3(-400, _i ? 0 : 100, STANDING), EAST);
    bool fired = false;
    for (int32_t tick = 0; tick < 30; tick++) {
        bw_snapshot world = *stage.world;
        bw_player_view players[3];
        memcpy(players, world.players, sizeof players);
        players[ALICE].team = players[CAROL].team = BW_TEAM_RED;
        world.players = players;
        stage.commands[ALICE] = bw_bot_think(bot, &(bw_frame){ &world, self_of(ALICE), ALICE });
        stage.commands[ALICE].move = (bw_move_input){ .view = stage.commands[ALICE].move.view };
        fired |= stage.commands[ALICE].attack;
        play(BW_TICK_MS);
    }
    ck_assert_int_eq(fired, !_i);
}
END_TEST

START_TEST(weapons_are_not_swapped_all_the_time)
{
    open_hall("- box: [[-200, -300, 0], [200, 300, 768]]\n", "", 3, 1);
    SET("weapons.rocket.starting=yes", "weapons.rocket.starting_ammo=50",
        "weapons.lightning.starting=yes", "weapons.lightning.starting_ammo=200",
        "weapons.railgun.starting=yes", "weapons.railgun.starting_ammo=50",
        "weapons.shotgun.starting=yes", "weapons.shotgun.starting_ammo=50");
    for (int32_t seat = 0; seat < 3; seat++)
        seat_bot(seat, "pro", (uint64_t)seat);
    int32_t changes = 0;
    for (int32_t tick = 0; tick < 3 * 1200; tick++) {
        act(BW_TICK_MS);
        for (int32_t i = 0; i < stage.world->sound_count; i++)
            changes += stage.world->sounds[i].kind == BW_SOUND_SWITCH &&
                       stage.world->sounds[i].player == ALICE;
    }
    ck_assert_int_gt(changes, 3);
    ck_assert_int_lt(changes, 3 * 25);
}
END_TEST

START_TEST(a_novice_loses_heavily_to_a_casual_player)
{
    open_hall("- box: [[-200, -300, 0], [200, 300, 768]]\n",
              "- { classname: weapon_rocketlauncher, origin: [600, 0, 24] }\n"
              "- { classname: weapon_lightning, origin: [-600, 300, 24] }\n"
              "- { classname: item_armor_body, origin: [0, 420, 24] }\n"
              "- { classname: item_health_large, origin: [0, -420, 24] }\n",
              2, 1);
    seat_bot(ALICE, "novice", 1);
    seat_bot(BOB, "casual", 2);
    /* Ten minutes have too few kills to tell. */
    act(2400000);
    ck_assert_int_gt(stage.tally.players[BOB].kills, stage.tally.players[ALICE].kills * 3 / 2);
}
END_TEST

void add_fight_tests(Suite *suite)
{
    TCase *tcase = bot_case(suite, "fights");
    tcase_add_test(tcase, a_rail_hit_is_followed_by_something_quick);
    tcase_add_test(tcase, rockets_are_picked_from_further_off_when_above_than_when_below);
    tcase_add_test(tcase, a_weapon_that_keeps_missing_is_dropped_and_later_tried_again);
    BW_TEST_ROWS(tcase, a_target_that_changes_course_is_hit_less, aimed);
    BW_TEST_ROWS(tcase, a_bot_keeps_the_range_that_suits_its_weapon, ranges);
    tcase_add_test(tcase, a_bot_strafes_when_aimed_at);
    BW_TEST_ROWS(tcase, enemy_health_is_known_in_four_ways, senses);
    tcase_add_loop_test(tcase, a_bot_holds_its_fire_while_a_team_mate_is_in_the_way, 0, 2);
    tcase_add_test(tcase, weapons_are_not_swapped_all_the_time);
    tcase_add_test(tcase, a_novice_loses_heavily_to_a_casual_player);
}
