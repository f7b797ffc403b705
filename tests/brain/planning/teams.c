/* Roles round the flags, and orders. The hall has a base at each end. */
#include "../../nav/course.h"

static const char bases[] = "- { classname: team_CTF_redflag, origin: [-900, 0, 24] }\n- { "
                            "classname: team_CTF_blueflag, origin: [900, 0, 24] }\n"
                            "- { classname: ammo_rockets, origin: [-700, 350, 24] }\n- { "
                            "classname: ammo_rockets, origin: [-700, -350, 24] }\n"
                            "- { classname: ammo_rockets, origin: [700, 350, 24] }\n- { classname: "
                            "ammo_rockets, origin: [700, -350, 24] }\n";

static const char objectives[] = "- { classname: team_CTF_neutralflag, origin: [0, 0, 24] }\n"
                                 "- { classname: team_redobelisk, origin: [-900, 0, 0] }\n"
                                 "- { classname: team_blueobelisk, origin: [900, 0, 0] }\n"
                                 "- { classname: team_neutralobelisk, origin: [0, 0, 0] }\n"
                                 "- { classname: domination_point, origin: [-900, 0, 24] }\n"
                                 "- { classname: domination_point, origin: [900, 0, 24] }\n";

enum { REDS = 4, BLUE = REDS };

/* Four red seats, of which the bots are from `first_bot` on, and one blue puppet in a corner. */
static void open_field_for(const char *mode, int32_t first_bot)
{
    static const bw_team teams[] = { BW_TEAM_RED, BW_TEAM_RED, BW_TEAM_RED, BW_TEAM_RED,
                                     BW_TEAM_BLUE };
    stage_open((stage_def){
        .map = bw_test_format("%s%s%s%s", hall_boxes, hall_entities, bases, objectives),
        .seats = REDS + 1,
        .mode = bw_mode_named(mode),
        .teams = teams });
    while (!self_of(BLUE)->alive || !self_of(REDS - 1)->alive) {
        for (int32_t seat = 0; seat <= BLUE; seat++) {
            stage.commands[seat].attack = !self_of(seat)->alive;
            if (self_of(seat)->alive)
                put(seat, bw_v3(-500, 80 * (float)seat - 160, STANDING), EAST);
        }
        play(BW_TICK_MS);
    }
    stage.commands[BLUE].attack = stage.commands[ALICE].attack = false;
    put(BLUE, bw_v3(1000, 490, STANDING), EAST);
    equip(BLUE, NULL, TOUGH, 0);
    for (int32_t seat = first_bot; seat < REDS; seat++) {
        seat_bot(seat, "expert", (uint64_t)seat)->overrides.off =
            1U << BW_SWITCH_TRIGGER | 1U << BW_SWITCH_ENEMY_CHOICE;
    }
}

static void open_field(int32_t first_bot)
{
    open_field_for("ctf", first_bot);
}

static int32_t count_with(bw_goal_kind kind)
{
    int32_t count = 0;
    for (int32_t seat = 0; seat < REDS; seat++)
        count += seated.bots[seat] && seated.bots[seat]->goal.kind == kind;
    return count;
}

START_TEST(a_team_attacks_guards_escorts_and_captures)
{
    open_field(0);
    act(1000);
    ck_assert_int_eq(count_with(BW_GOAL_TAKE_FLAG), 3);
    ck_assert_int_eq(count_with(BW_GOAL_DEFEND), 1);
    while (stage.world->flags[1].state == BW_FLAG_HOME && stage.world->time_ms < 20000)
        act(BW_TICK_MS);
    act(1500);
    ck_assert_int_eq(count_with(BW_GOAL_CAPTURE), 1);
    ck_assert_int_eq(count_with(BW_GOAL_ESCORT), 2);
    act(7000);
    ck_assert_int_eq(bw_game_team_score(stage.game, BW_TEAM_RED), 1);
}
END_TEST

START_TEST(a_stolen_flag_is_hunted_down_and_returned)
{
    open_field(0);
    for (int32_t seat = 0; seat < REDS; seat++)
        seated.bots[seat]->overrides.off = 0;
    put(BLUE, bw_v3(-900, 0, STANDING), EAST);
    act(2 * BW_TICK_MS);
    ck_assert_int_eq(stage.world->flags[0].state, BW_FLAG_CARRIED);
    put(BLUE, bw_v3(300, 400, STANDING), EAST);
    equip(BLUE, NULL, 100, 0);
    const int32_t deadline_ms = stage.world->time_ms + 15000;
    while (stage.world->flags[0].state != BW_FLAG_HOME && stage.world->time_ms < deadline_ms)
        act(BW_TICK_MS);
    ck_assert_int_eq(stage.world->flags[0].state, BW_FLAG_HOME);
}
END_TEST

static const struct {
    bw_order order;
    bw_goal_kind kind;
    int32_t count;
} orders[] = {
    { { BW_ORDER_DEFEND, ALICE, BW_NONE }, BW_GOAL_DEFEND, 3 },
    { { BW_ORDER_DEFEND, ALICE, BOB }, BW_GOAL_DEFEND, 2 },
    { { BW_ORDER_ATTACK, ALICE, BW_NONE }, BW_GOAL_TAKE_FLAG, 3 },
    { { BW_ORDER_FOLLOW, ALICE, BW_NONE }, BW_GOAL_ESCORT, 3 },
    { { BW_ORDER_CAMP, ALICE, BW_NONE }, BW_GOAL_DEFEND, 3 },
    { { BW_ORDER_DEFEND, BLUE, BW_NONE }, BW_GOAL_DEFEND, 1 },
};

START_TEST(a_team_mates_order_holds_until_it_is_lifted)
{
    open_field(BOB);
    put(ALICE, bw_v3(0, 0, STANDING), EAST);
    bw_game_order(stage.game, orders[_i].order);
    act(1000);
    ck_assert_int_eq(count_with(orders[_i].kind), orders[_i].count);
    bw_game_order(stage.game, (bw_order){ BW_ORDER_FREE, ALICE, BW_NONE });
    act(1000);
    ck_assert_int_eq(count_with(BW_GOAL_DEFEND), 1);
    ck_assert_int_eq(count_with(BW_GOAL_TAKE_FLAG), 2);
}
END_TEST

static const char *const objective_modes[] = { "domination", "double-domination", "one-flag",
                                               "harvester", "overload" };

START_TEST(a_team_scores_at_the_objectives)
{
    open_field_for(objective_modes[_i], 0);
    for (int32_t seat = 0; seat < REDS; seat++) {
        seated.bots[seat]->overrides.off = 1U << BW_SWITCH_ENEMY_CHOICE;
        equip(seat, "rocket", 100, 0);
    }
    /* Which makes a cube. */
    stage.commands[BLUE].suicide = true;
    while (bw_game_team_score(stage.game, BW_TEAM_RED) == 0 && stage.world->time_ms < 40000) {
        act(BW_TICK_MS);
        stage.commands[BLUE].suicide = false;
    }
    ck_assert_msg(bw_game_team_score(stage.game, BW_TEAM_RED) > 0, "%s", objective_modes[_i]);
}
END_TEST

static const struct {
    const char *mode;
    bw_order_kind order;
    bw_goal_kind kind;
    int32_t unbidden, bidden;
} objective_orders[] = {
    { "one-flag", BW_ORDER_ATTACK, BW_GOAL_TAKE_FLAG, 3, 3 },
    { "one-flag", BW_ORDER_DEFEND, BW_GOAL_DEFEND, 0, 3 },
    { "overload", BW_ORDER_ATTACK, BW_GOAL_BESIEGE, 2, 3 },
    { "overload", BW_ORDER_DEFEND, BW_GOAL_DEFEND, 1, 3 },
    { "harvester", BW_ORDER_FOLLOW, BW_GOAL_ESCORT, 0, 3 },
};

START_TEST(an_order_changes_the_roles_at_the_objectives)
{
    open_field_for(objective_orders[_i].mode, BOB);
    put(ALICE, bw_v3(0, 300, STANDING), EAST);
    act(300);
    ck_assert_int_eq(count_with(objective_orders[_i].kind), objective_orders[_i].unbidden);
    bw_game_order(stage.game, (bw_order){ objective_orders[_i].order, ALICE, BW_NONE });
    act(300);
    ck_assert_int_eq(count_with(objective_orders[_i].kind), objective_orders[_i].bidden);
}
END_TEST

START_TEST(bots_hold_the_point_that_they_are_told_to)
{
    open_field_for("double-domination", BOB);
    bw_game_order(stage.game,
                  (bw_order){ _i ? BW_ORDER_POINT_B : BW_ORDER_POINT_A, ALICE, BW_NONE });
    act(9000);
    ck_assert_int_eq(stage.world->objectives[_i].owner, BW_TEAM_RED);
    ck_assert_int_eq(stage.world->objectives[!_i].owner, BW_TEAM_NONE);
    ck_assert_int_eq(count_with(BW_GOAL_HOLD), 3);
}
END_TEST

START_TEST(followers_keep_near_whoever_asked)
{
    open_field(BOB);
    bw_game_order(stage.game, (bw_order){ BW_ORDER_FOLLOW, ALICE, BW_NONE });
    act(BW_TICK_MS);
    put(ALICE, bw_v3(200, -450, STANDING), EAST);
    act(6000);
    for (int32_t seat = BOB; seat < REDS; seat++)
        ck_assert_float_lt(bw_distance(self_of(seat)->body.origin, self_of(ALICE)->body.origin),
                           350);
}
END_TEST

static const char wall[] = "- box: [[0, -512, 0], [32, 300, 768]]\n";
static const char locations[] = "- { classname: target_location, origin: [-600, 0, 24] }\n"
                                "- { classname: target_location, origin: [600, 0, 200] }\n";

/* Bob is a bot. His team-mate Alice stands still, behind the wall. */
static bw_bot *open_rooms(const char *entities, bw_vec3 hiding_place)
{
    static const bw_team teams[] = { BW_TEAM_RED, BW_TEAM_RED };
    stage_open(
        (stage_def){ .map = bw_test_format("%s%s%s%s", hall_boxes, wall, hall_entities, entities),
                     .seats = 2,
                     .mode = bw_mode_named("tdm"),
                     .teams = teams });
    while (!self_of(ALICE)->alive || !self_of(BOB)->alive) {
        stage.commands[ALICE].attack = !self_of(ALICE)->alive;
        stage.commands[BOB].attack = !self_of(BOB)->alive;
        if (self_of(ALICE)->alive)
            put(ALICE, hiding_place, EAST);
        play(BW_TICK_MS);
    }
    stage.commands[ALICE].attack = stage.commands[BOB].attack = false;
    put(ALICE, hiding_place, EAST);
    put(BOB, bw_v3(-900, -400, STANDING), WEST);
    play(500);
    return seat_bot(BOB, "expert", 1);
}

START_TEST(a_team_mate_behind_a_wall_is_known_only_by_the_overlay)
{
    bw_random random = bw_random_seeded(4, (uint64_t)_i);
    const bw_vec3 hiding_place = bw_v3(bw_random_between(&random, 100, 1000),
                                       bw_random_between(&random, -480, 100), STANDING);
    const bool is_named = _i % 2;
    const bw_bot *bot = open_rooms(is_named ? locations : "", hiding_place);
    bw_game_order(stage.game, (bw_order){ BW_ORDER_FOLLOW, ALICE, BW_NONE });
    act(500);
    ck_assert_int_eq(bot->goal.kind == BW_GOAL_ESCORT, is_named);
    const float nearness =
        1 - bw_distance(hiding_place, bw_v3(600, 0, 200)) / bot->skill.team.spacing;
    ck_assert_float_eq_tol(bw_mates_near(bot, hiding_place), is_named ? bw_max(nearness, 0) : 0,
                           0.001F);
}
END_TEST

START_TEST(a_follower_finds_whoever_asked_and_stays)
{
    const bw_vec3 corner = bw_v3(100, -450, STANDING);
    open_rooms(_i ? locations : "", corner);
    bw_game_order(stage.game, (bw_order){ BW_ORDER_FOLLOW, ALICE, BW_NONE });
    act(30000);
    for (int32_t second = 0; second < 30; second++) {
        act(1000);
        ck_assert_float_lt(bw_distance(self_of(BOB)->body.origin, self_of(ALICE)->body.origin),
                           400);
    }
}
END_TEST

void add_role_tests(Suite *suite)
{
    TCase *tcase = bot_case(suite, "teams");
    tcase_add_test(tcase, a_team_attacks_guards_escorts_and_captures);
    tcase_add_test(tcase, a_stolen_flag_is_hunted_down_and_returned);
    BW_TEST_ROWS(tcase, a_team_mates_order_holds_until_it_is_lifted, orders);
    BW_TEST_ROWS(tcase, a_team_scores_at_the_objectives, objective_modes);
    BW_TEST_ROWS(tcase, an_order_changes_the_roles_at_the_objectives, objective_orders);
    tcase_add_loop_test(tcase, bots_hold_the_point_that_they_are_told_to, 0, 2);
    tcase_add_test(tcase, followers_keep_near_whoever_asked);
    tcase_add_loop_test(tcase, a_team_mate_behind_a_wall_is_known_only_by_the_overlay, 0, 4);
    tcase_add_loop_test(tcase, a_follower_finds_whoever_asked_and_stays, 0, 2);
}
