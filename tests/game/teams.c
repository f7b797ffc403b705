/* Team deathmatch and capture the flag. Alice and Carol are red, and Bob is blue. */
#include "base/random.h"
#include "stage.h"

enum { RED_BASE = -1500, BLUE_BASE = 1500, RED = 0, BLUE = 1 };

static const char bases[] = "- { classname: team_CTF_redflag, origin: [-1500, 0, 24] }\n"
                            "- { classname: team_CTF_blueflag, origin: [1500, 0, 24] }\n"
                            "- { classname: team_CTF_blueplayer, origin: [900, 1900, 24] }\n"
                            "- { classname: team_CTF_bluespawn, origin: [1200, 1900, 24] }\n";

static void open_ctf(const char *set)
{
    stage_open((stage_def){ .mode = bw_mode_named("ctf"), .entities = bases, .set = set });
}

static void visit(int32_t seat, float x)
{
    stand(seat, x, EAST);
    play(BW_TICK_MS);
}

static void shoot_dead(int32_t killer, int32_t victim, float x)
{
    stand(victim, x, EAST);
    equip(victim, NULL, 100, 0);
    stand(killer, x - 300, EAST);
    equip(killer, "railgun", 100, 0);
    fire(killer);
    ck_assert(!self_of(victim)->alive);
}

static bw_flag_state state_of(int32_t side)
{
    return stage.world->flags[side].state;
}

START_TEST(a_team_mate_blocks_a_shot_and_is_pushed_but_not_hurt)
{
    stage_open((stage_def){ .mode = bw_mode_named("tdm") });
    stand(CAROL, 0, EAST);
    stand(ALICE, 100, EAST);
    stand(BOB, 400, EAST);
    fire(CAROL);
    ck_assert_int_eq(count_of(BW_EVENT_SHOT), 1);
    ck_assert_int_eq(count_of(BW_EVENT_DAMAGE), 0);
    ck_assert_float_gt(self_of(ALICE)->body.velocity.x, 0);
    ck_assert_ptr_null(stage.world->flags);
}
END_TEST

static const struct {
    const char *mode;
    int32_t damage, bullets, rockets, drops;
} figures[] = { { "ffa", 7, 100, 11, 1 }, { "tdm", 5, 50, 20, 0 }, { "ctf", 7, 100, 11, 1 } };

START_TEST(each_mode_has_its_own_figures)
{
    stage_open((stage_def){ .mode = bw_mode_named(figures[_i].mode) });
    ck_assert_int_eq(self_of(ALICE)->inventory.ammo[weapon_named("machinegun")],
                     figures[_i].bullets);
    give(ALICE, "rocket");
    give(ALICE, "rocket");
    ck_assert_int_eq(self_of(ALICE)->inventory.ammo[weapon_named("rocket")], figures[_i].rockets);
    stand(ALICE, 0, EAST);
    stand(BOB, 100, EAST);
    equip(BOB, NULL, 1, 0);
    give(BOB, "quad");
    fire(ALICE);
    ck_assert_int_eq(damage_to(BOB), figures[_i].damage);
    ck_assert_int_eq(count_of(BW_EVENT_DROP), figures[_i].drops);
}
END_TEST

START_TEST(a_team_wins_by_the_sum_of_its_scores)
{
    static const bw_team teams[] = { BW_TEAM_BLUE, BW_TEAM_BLUE, BW_TEAM_RED };
    stage_open((stage_def){
        .mode = bw_mode_named("tdm"), .teams = teams, .set = "rules.scoring.limit=2" });
    ck_assert(bw_game_is_tied(stage.game));
    shoot_dead(ALICE, CAROL, 0);
    ck_assert(!bw_game_is_won(stage.game));
    play_until(BW_EVENT_SPAWN);
    shoot_dead(BOB, CAROL, 1000);
    ck_assert_int_eq(bw_game_team_score(stage.game, BW_TEAM_BLUE), 2);
    ck_assert(bw_game_is_won(stage.game));
}
END_TEST

START_TEST(killing_a_team_mate_or_oneself_scores_nothing)
{
    stage_open((stage_def){ .mode = bw_mode_named("tdm") });
    shoot_dead(ALICE, BOB, 0);
    stand(CAROL, 0, EAST);
    give(ALICE, "kamikaze");
    stage.commands[ALICE].use = true;
    play(1600);
    ck_assert_int_eq(stage.tally.players[ALICE].team_kills, 1);
    ck_assert_int_eq(stage.tally.players[ALICE].kills, 1);
    ck_assert_int_eq(score_of(ALICE), 1);
}
END_TEST

START_TEST(a_team_spawns_on_its_own_points_if_it_has_any)
{
    open_ctf(NULL);
    ck_assert_float_eq(self_of(BOB)->body.origin.x, 900);
    ck_assert_float_eq(self_of(ALICE)->body.origin.y, -1900);
    shoot_dead(ALICE, BOB, 0);
    ck_assert_float_eq(play_until(BW_EVENT_SPAWN).origin.x, 1200);
}
END_TEST

START_TEST(a_capture_needs_ones_own_flag_at_home)
{
    open_ctf("rules.scoring.capture_limit=1");
    visit(ALICE, BLUE_BASE);
    visit(BOB, RED_BASE);
    ck_assert_int_eq(stage.world->flags[BLUE].carrier, ALICE);
    stand(BOB, 0, EAST);
    visit(ALICE, RED_BASE);
    ck_assert_int_eq(count_of(BW_EVENT_FLAG_CAPTURED), 0);

    shoot_dead(CAROL, BOB, 0);
    ck_assert_int_eq(score_of(CAROL), 1 + 2);
    play(1000);
    ck_assert_int_eq(state_of(RED), BW_FLAG_DROPPED);
    put(CAROL, bw_raised(stage.world->flags[RED].origin, 10), EAST);
    ck_assert_int_eq(play_until(BW_EVENT_FLAG_CAPTURED).amount, BW_TEAM_BLUE);
    ck_assert_int_eq(score_of(CAROL), 1 + 2 + 1 + 1 + 2);
    ck_assert_int_eq(score_of(ALICE), 5);
    ck_assert_int_eq(stage.tally.players[ALICE].captures, 1);
    ck_assert_int_eq(stage.tally.players[CAROL].flag_returns, 1);
    ck_assert_int_eq(bw_game_team_score(stage.game, BW_TEAM_RED), 1);
    ck_assert_int_eq(state_of(BLUE), BW_FLAG_HOME);
    ck_assert(bw_game_is_won(stage.game));
}
END_TEST

START_TEST(a_flag_left_by_a_teleporter_goes_home_in_time)
{
    open_ctf(NULL);
    visit(ALICE, BLUE_BASE);
    give(ALICE, "teleporter");
    stage.commands[ALICE].use = true;
    const int32_t dropped_ms = play_until(BW_EVENT_FLAG_DROPPED).time_ms;
    const bw_event back = play_until(BW_EVENT_FLAG_RETURNED);
    ck_assert_int_eq(back.time_ms - dropped_ms, 30000);
    ck_assert_int_eq(back.actor, BW_NONE);
    ck_assert_float_eq(stage.world->flags[BLUE].origin.x, BLUE_BASE);
}
END_TEST

START_TEST(a_carrier_killed_by_its_own_instant_blast_picks_nothing_up)
{
    open_ctf(NULL);
    stage_retable(bw_test_tables("weapons.railgun.splash_damage=100",
                                 "weapons.railgun.splash_radius=200", NULL));
    visit(ALICE, BLUE_BASE);
    stand(ALICE, 0, EAST);
    equip(ALICE, "railgun", 1, 0);
    stage.commands[ALICE].move.view.pitch = 90;
    fire(ALICE);
    ck_assert(!self_of(ALICE)->alive);
    ck_assert_int_eq(state_of(BLUE), BW_FLAG_DROPPED);
    ck_assert_int_eq(stage.world->drop_count, 1);
}
END_TEST

static const struct {
    float x;
    int32_t score;
} kills[] = { { 500, 1 }, { -700, 2 } };

START_TEST(a_kill_near_the_base_earns_a_bonus)
{
    open_ctf(NULL);
    shoot_dead(ALICE, BOB, kills[_i].x);
    ck_assert_int_eq(score_of(ALICE), kills[_i].score);
}
END_TEST

START_TEST(nobody_scores_in_a_warm_up_and_nothing_changes_after_the_end)
{
    open_ctf(NULL);
    bw_game_set_period(stage.game, BW_PERIOD_WARM_UP);
    shoot_dead(ALICE, BOB, kills[0].x);
    ck_assert_int_eq(score_of(ALICE), 0);
    bw_game_set_period(stage.game, BW_PERIOD_OVER);
    visit(ALICE, BLUE_BASE);
    ck_assert_int_eq(stage.world->flags[1].state, BW_FLAG_HOME);
    bw_game_command(stage.game, ALICE, &(bw_command){ .suicide = true, .duration_ms = 1 });
    ck_assert(bw_game_self(stage.game, ALICE)->alive);
}
END_TEST

START_TEST(killing_whoever_hurt_the_carrier_earns_a_bonus)
{
    open_ctf(NULL);
    visit(ALICE, BLUE_BASE);
    stand(BOB, BLUE_BASE - 100, EAST);
    fire(BOB);
    shoot_dead(CAROL, BOB, 0);
    ck_assert_int_eq(score_of(CAROL), 1 + 2);
}
END_TEST

START_TEST(an_order_lasts_one_snapshot)
{
    open_ctf(NULL);
    ck_assert(bw_game_order(stage.game, (bw_order){ BW_ORDER_DEFEND, ALICE, CAROL }));
    ck_assert_int_eq(stage.world->order_count, 1);
    ck_assert_int_eq(stage.world->orders[0].to, CAROL);
    play(BW_TICK_MS);
    ck_assert_int_eq(stage.world->order_count, 0);
}
END_TEST

START_TEST(whatever_happens_each_flag_is_accounted_for)
{
    static const char *const holdables[] = { "teleporter", "kamikaze", "invulnerability" };
    open_ctf("rules.flags.dropped_life=2s");
    bw_random random = bw_random_seeded(1, 0);
    for (int32_t turn = 0; turn < 600; turn++) {
        const int32_t seat = bw_random_below(&random, 3);
        stage.commands[seat].use = bw_random_below(&random, 4) == 0;
        if (self_of(seat)->alive) {
            put(seat,
                bw_v3(bw_random_below(&random, 2) ? RED_BASE : BLUE_BASE, (float)(seat - 1) * 32,
                      STANDING),
                EAST);
            give(seat, holdables[bw_random_below(&random, BW_COUNT(holdables))]);
        }
        play(200);
        const int32_t carried =
            (state_of(RED) == BW_FLAG_CARRIED) + (state_of(BLUE) == BW_FLAG_CARRIED);
        ck_assert_int_eq(count_of(BW_EVENT_FLAG_TAKEN) - carried,
                         count_of(BW_EVENT_FLAG_DROPPED) + count_of(BW_EVENT_FLAG_CAPTURED));
        const int32_t carrier = stage.world->flags[RED].carrier;
        ck_assert(carrier == BW_NONE || (carrier == BOB && self_of(BOB)->alive));
    }
    ck_assert_int_gt(count_of(BW_EVENT_FLAG_CAPTURED), 0);
    ck_assert_int_gt(count_of(BW_EVENT_FLAG_DROPPED), 0);
}
END_TEST

START_TEST(a_carrier_who_gives_up_sends_the_flag_home)
{
    open_ctf(NULL);
    visit(ALICE, BLUE_BASE);
    ck_assert_int_eq(state_of(BLUE), BW_FLAG_CARRIED);
    stage.commands[ALICE].suicide = true;
    visit(ALICE, 0);
    ck_assert(!self_of(ALICE)->alive);
    ck_assert_int_eq(state_of(BLUE), BW_FLAG_HOME);
    ck_assert_int_eq(stage.tally.players[ALICE].suicides, 1);
    ck_assert_int_eq(stage.tally.deaths_by[BW_CAUSE_SUICIDE], 1);
}
END_TEST

START_TEST(a_capture_earns_its_scorer_no_assist)
{
    open_ctf(NULL);
    visit(BOB, RED_BASE);
    shoot_dead(ALICE, BOB, 0);
    visit(ALICE, BLUE_BASE);
    visit(ALICE, stage.world->flags[RED].origin.x);
    ck_assert_int_eq(state_of(RED), BW_FLAG_HOME);
    const int32_t before = score_of(ALICE);
    visit(ALICE, RED_BASE);
    ck_assert_int_eq(score_of(ALICE) - before, 5);
}
END_TEST

START_TEST(a_door_sends_home_a_flag_that_is_in_its_way)
{
    stage_open((stage_def){ .mode = bw_mode_named("ctf"),
                            .entities = bw_test_format(
                                "%s- { classname: func_door, targetname: a, angle: -2, boxes:"
                                " [{ box: [[-200, -200, 100], [200, 200, 200]] }] }\n"
                                "- { classname: trigger_always, target: b }\n"
                                "- { classname: target_delay, targetname: b, target: a, wait: 3 }",
                                bases) });
    visit(BOB, RED_BASE);
    shoot_dead(ALICE, BOB, 0);
    play(2000);
    ck_assert_int_eq(state_of(RED), BW_FLAG_DROPPED);
    play(2000);
    ck_assert_int_eq(state_of(RED), BW_FLAG_HOME);
}
END_TEST

void add_team_tests(Suite *suite)
{
    TCase *tcase = stage_case(suite, "teams");
    tcase_add_test(tcase, a_team_mate_blocks_a_shot_and_is_pushed_but_not_hurt);
    BW_TEST_ROWS(tcase, each_mode_has_its_own_figures, figures);
    tcase_add_test(tcase, a_team_wins_by_the_sum_of_its_scores);
    tcase_add_test(tcase, killing_a_team_mate_or_oneself_scores_nothing);
    tcase_add_test(tcase, a_team_spawns_on_its_own_points_if_it_has_any);
    tcase_add_test(tcase, a_capture_needs_ones_own_flag_at_home);
    tcase_add_test(tcase, a_flag_left_by_a_teleporter_goes_home_in_time);
    tcase_add_test(tcase, a_carrier_killed_by_its_own_instant_blast_picks_nothing_up);
    BW_TEST_ROWS(tcase, a_kill_near_the_base_earns_a_bonus, kills);
    tcase_add_test(tcase, nobody_scores_in_a_warm_up_and_nothing_changes_after_the_end);
    tcase_add_test(tcase, killing_whoever_hurt_the_carrier_earns_a_bonus);
    tcase_add_test(tcase, a_carrier_who_gives_up_sends_the_flag_home);
    tcase_add_test(tcase, an_order_lasts_one_snapshot);
    tcase_add_test(tcase, whatever_happens_each_flag_is_accounted_for);
    tcase_add_test(tcase, a_capture_earns_its_scorer_no_assist);
    tcase_add_test(tcase, a_door_sends_home_a_flag_that_is_in_its_way);
}
