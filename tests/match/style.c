/* The figures of style, from players who do as they are told; and the level played at. */
#include "../game/stage.h"

static double figure_of(int32_t seat, bw_style_id figure)
{
    const bw_style_counts counts = bw_tally_style(&stage.tally, seat);
    const bw_style_reading reading = bw_style_read(&counts, figure);
    return reading.part / reading.whole;
}

static const struct {
    const char *why;
    float stride;
    int32_t every_ms;
    double camped;
} stays[] = {
    { "standing still counts from the start", 0, 1000, 1 },
    { "so does shifting about one spot", 120, 1000, 1 },
    { "short halts do not", 300, 2500, 0 },
    { "each long halt counts whole", 300, 4000, 1 },
};

START_TEST(camping_is_three_seconds_near_one_spot)
{
    stage_open((stage_def){ 0 });
    for (int32_t leg = 0; leg < 20000 / stays[_i].every_ms; leg++) {
        stand(ALICE, leg % 2 ? stays[_i].stride : 0, EAST);
        play(stays[_i].every_ms);
    }
    ck_assert_msg(fabs(figure_of(ALICE, BW_STYLE_camped_share) - stays[_i].camped) < 0.01, "%s",
                  stays[_i].why);
}
END_TEST

START_TEST(jumps_and_rocket_jumps_are_told_apart)
{
    stage_open((stage_def){ 0 });
    stand(ALICE, 0, EAST);
    equip(ALICE, "rocket", TOUGH, 0);
    stage.commands[ALICE].move.view.pitch = 89;
    for (int32_t i = 0; i < 4; i++) {
        play(3000);
        ck_assert_int_eq(bw_tally_style(&stage.tally, ALICE).jumps, i);
        ck_assert_int_eq(bw_tally_style(&stage.tally, ALICE).rocket_jumps, 0);
        stage.commands[ALICE].move.up = BW_FULL_AXIS;
        stage.commands[ALICE].attack = i == 3;
        play(BW_TICK_MS);
        stage.commands[ALICE].move.up = 0;
        stage.commands[ALICE].attack = false;
    }
    play(3000);
    ck_assert_int_eq(bw_tally_style(&stage.tally, ALICE).rocket_jumps, 1);
}
END_TEST

static void shoot_dead(int32_t killer, int32_t victim)
{
    for (int32_t seat = ALICE; seat <= CAROL; seat++)
        stand(seat, seat == killer ? 0 : seat == victim ? 500 : -500, EAST);
    equip(killer, "railgun", 100, 0);
    equip(victim, NULL, 100, 0);
    play(2000);
    fire(killer);
    play_until(BW_EVENT_SPAWN);
}

START_TEST(revenge_is_taken_once_and_on_the_last_killer)
{
    stage_open((stage_def){ 0 });
    shoot_dead(BOB, ALICE);
    shoot_dead(ALICE, CAROL);
    shoot_dead(ALICE, BOB);
    shoot_dead(ALICE, BOB);
    ck_assert_double_eq_tol(figure_of(ALICE, BW_STYLE_revenge_share), 1 / 3.0, 1e-9);
    ck_assert_double_eq_tol(figure_of(ALICE, BW_STYLE_fighting_range), 500, 1);
    ck_assert_double_eq(figure_of(ALICE, BW_STYLE_ambush_share), 1);
    ck_assert_int_eq(bw_tally_favourite(&stage.tally, ALICE), weapon_named("railgun"));
    ck_assert_int_eq(bw_tally_favourite(&stage.tally, CAROL), BW_NONE);
}
END_TEST

START_TEST(advance_and_retreat_go_by_the_opponent)
{
    stage_open((stage_def){ 0 });
    stand(ALICE, 0, EAST);
    stand(BOB, 400, EAST);
    equip(ALICE, "machinegun", 100, 0);
    equip(BOB, NULL, 40, 0);
    stage.commands[ALICE].move.forward = stage.commands[BOB].move.forward = BW_FULL_AXIS;
    play(500);
    fire(ALICE);
    play(1000);
    ck_assert_double_eq_tol(figure_of(ALICE, BW_STYLE_advance), 320, 10);
    ck_assert_double_eq_tol(figure_of(BOB, BW_STYLE_advance), -320, 20);
    ck_assert_double_eq(figure_of(BOB, BW_STYLE_retreat_share), 1);
    ck_assert(isnan(figure_of(ALICE, BW_STYLE_retreat_share)));
}
END_TEST

START_TEST(the_level_played_at_follows_the_score_and_narrows_with_it)
{
    stage_open((stage_def){ 0 });
    bw_exchanges exchanges = { 0 };
    bw_played_level few, many, ahead;
    ck_assert(!bw_played_level_of(stage.tables, &exchanges, &few));
    exchanges.kills[25] = exchanges.deaths[25] = 5;
    ck_assert(bw_played_level_of(stage.tables, &exchanges, &few));
    exchanges.kills[25] = exchanges.deaths[25] = 100000;
    ck_assert(bw_played_level_of(stage.tables, &exchanges, &many));
    ck_assert(few.level == 2.5F && many.level == 2.5F);
    ck_assert(few.low < many.low && many.high < few.high);
    exchanges.deaths[25] = 0;
    ck_assert(bw_played_level_of(stage.tables, &exchanges, &ahead));
    ck_assert(ahead.level == 5 && ahead.high == 5);
}
END_TEST

void add_style_tests(Suite *suite)
{
    TCase *tcase = stage_case(suite, "style");
    BW_TEST_ROWS(tcase, camping_is_three_seconds_near_one_spot, stays);
    tcase_add_test(tcase, jumps_and_rocket_jumps_are_told_apart);
    tcase_add_test(tcase, revenge_is_taken_once_and_on_the_last_killer);
    tcase_add_test(tcase, advance_and_retreat_go_by_the_opponent);
    tcase_add_test(tcase, the_level_played_at_follows_the_score_and_narrows_with_it);
}
