/* Scores, medals, limits, warm-up, intermission and the duel queue. */
#include "lobby.h"

enum { TIED = 0x4000 };

START_TEST(scores_and_ranks_are_shown)
{
    open_lobby("ffa", 2);
    ck_assert_int_eq(record_of(ANN)->rank, TIED);
    mail(ANN);
    blunder(ANN);
    ck_assert(record_of(BOB)->rank == 0 && record_of(ANN)->rank == 1);
    ck_assert_str_eq(configstring(BW_CS_SCORES), "1");
    bw_assert_contains(mail(ANN), "scores 2 0 0 0 1 1 0 0 0 0 0 0 0 0 0 0 1 0 0 0 0 ");
    const char *log = logged();
    bw_assert_contains(log, "Kill: 0 0 20: Ann killed Ann by MOD_SUICIDE\n");
    bw_assert_contains(log, "PlayerScore: 1 1: Bob now has 1 points\n");
    drop(ANN);
    run_frames(1);
    ck_assert_str_eq(configstring(BW_CS_SCORES + 1), "-9999");
}
END_TEST

START_TEST(two_rail_hits_are_impressive_and_two_quick_kills_excellent)
{
    set_cvar("bw_set", "weapons.machinegun.enabled=no|weapons.railgun.starting=yes|"
                       "weapons.railgun.damage=500");
    open_lobby("ffa", 2);
    press(ANN, 0);
    press(ANN, BW_BUTTON_ATTACK);
    drop(BOB);
    person_joins("\\name\\Bob");
    for (int32_t i = 0; i < 20; i++)
        press(ANN, 0);
    press(ANN, BW_BUTTON_ATTACK);
    const char *log = logged();
    bw_assert_contains(log, "Kill: 0 1 10: Ann killed Bob by MOD_RAILGUN\n");
    bw_assert_contains(log, "Award: 0 2: Ann gained the IMPRESSIVE award!\n");
    bw_assert_contains(log, "Award: 0 1: Ann gained the EXCELLENT award!\n");
    mail(ANN);
    type_as_player(ANN, "score");
    run_frames(1);
    bw_assert_contains(mail(ANN), "scores 2 0 0 0 0 2 0 0 0 0 100 1 1 0 0 0 1 0 0 1 0 ");
}
END_TEST

static const struct {
    const char *set, *fraglimit, *kept, *in_force;
} limits[] = {
    { "", "20", "0", "20" },
    { "rules.scoring.limit=5", "20", "0", "5" },
    { "rules.scoring.limit=5", "20", "1", "20" },
    { "rules.scoring.limit=5", "7", "0", "7" },
    { "rules.scoring.limit=5", "0", "0", "0" },
};

START_TEST(the_tables_set_the_limit_unless_the_operator_has)
{
    set_cvar("bw_set", limits[_i].set);
    set_cvar("fraglimit", limits[_i].fraglimit);
    set_cvar("bw_keep_fraglimit", limits[_i].kept);
    for (int32_t level = 0; level < 2; level++) {
        open_lobby("ffa", 0);
        ck_assert_str_eq(cvar("fraglimit"), limits[_i].in_force);
    }
    unload();
    ck_assert_str_eq(cvar("fraglimit"), limits[_i].fraglimit);
}
END_TEST

START_TEST(a_limit_typed_during_a_level_lasts)
{
    set_cvar("bw_set", "rules.scoring.limit=5");
    open_lobby("ffa", 0);
    set_cvar("fraglimit", "20");
    open_lobby("ffa", 0);
    ck_assert_str_eq(cvar("fraglimit"), "20");
}
END_TEST

START_TEST(a_tie_plays_on_and_the_intermission_waits_for_people)
{
    set_cvar("timelimit", "1");
    open_lobby("ffa", 2);
    set_cvar("nextmap", "map next");
    run_seconds(70);
    assert_lacks(logged(), "Exit:");
    blunder(ANN);
    bw_assert_contains(logged(), "  1:11 Exit: Timelimit hit.\n"
                                 "  1:11 score: 1  ping: 0  client: 1 Bob\n"
                                 "  1:11 score: 0  ping: 0  client: 0 Ann\n");
    type_as_player(BOB, "kill");
    ck_assert_str_eq(next_console_text(), "");
    ck_assert(record_of(BOB)->type == BW_PLAYER_INTERMISSION && record_of(ANN)->score == 0);
    ck_assert_str_eq(configstring(BW_CS_INTERMISSION), "1");
    press(BOB, BW_BUTTON_ATTACK);
    ck_assert_int_eq(record_of(ANN)->stats[BW_STAT_READY], 2);
    run_seconds(9);
    ck_assert_int_eq(server.queued.length, 0);
    ck_assert_str_eq(next_console_text(), "vstr nextmap\n");
    /* As when the rotation names a map that is not there. */
    ck_assert_str_eq(next_console_text(), "map_restart 0\n");
    load_level(MAP_RESTART);
    ck_assert_str_eq(configstring(BW_CS_INTERMISSION), "");
}
END_TEST

static void warm_up(void)
{
    ck_assert_str_eq(next_console_text(), "map_restart 0\n");
    load_level(MAP_RESTART);
    run_seconds(1);
    ck_assert_str_eq(configstring(BW_CS_WARM_UP), "");
}

START_TEST(a_warm_up_waits_for_opponents_and_scores_nothing)
{
    set_cvar("g_doWarmup", "1");
    open_lobby("ffa", 1);
    ck_assert_str_eq(next_console_text(), "");
    ck_assert_str_eq(configstring(BW_CS_WARM_UP), "-1");
    person_joins("\\name\\Bob");
    blunder(ANN);
    ck_assert_int_eq(record_of(BOB)->score, 0);
    warm_up();
    blunder(ANN);
    ck_assert_int_eq(record_of(BOB)->score, 1);
}
END_TEST

START_TEST(the_loser_of_a_duel_goes_to_the_back_of_the_queue)
{
    set_cvar("fraglimit", "1");
    open_lobby("duel", 4);
    type_as_player(CY, "team|spectator");
    type_as_player(CY, "team|free");
    warm_up();
    blunder(ANN);
    run_seconds(2);
    press(ANN, BW_BUTTON_ATTACK);
    ck_assert_str_eq(next_console_text(), "map_restart 0\n");
    load_level(MAP_RESTART);
    warm_up();
    ck_assert(team_of(BOB) == FREE && team_of(DEE) == FREE);
    ck_assert(team_of(ANN) == WATCHING && team_of(CY) == WATCHING);
    ck_assert(*told(BOB, "w") == '1' && *told(ANN, "l") == '1');
    drop(DEE);
    run_frames(3);
    ck_assert(team_of(CY) == FREE && team_of(ANN) == WATCHING);
    ck_assert_str_ne(configstring(BW_CS_WARM_UP), "");
}
END_TEST

START_TEST(the_eliminated_follow_a_team_mate_until_the_next_round)
{
    set_cvar("elimination_roundtime", "45");
    open_lobby("elimination", 2);
    ck_assert_str_eq(cvar("elimination_roundtime"), "120");
    bw_assert_contains(mail(ANN), "elimination 0 0 ");
    run_seconds(7);
    bw_assert_contains(logged(), "ELIMINATION: 1 -1 0: Round 1 has started!\n");
    ck_assert_int_eq(person_joins("\\name\\Cy"), CY);
    run_frames(2);
    const int32_t mate = team_of(CY) == team_of(ANN) ? ANN : BOB;
    ck_assert_int_eq(record_of(CY)->seat, mate);
    press(CY, BW_BUTTON_ATTACK);
    ck_assert_int_eq(record_of(CY)->seat, mate);
    ck_assert_int_eq(team_of(CY), team_of(mate));
    type_as_player(mate, "kill");
    run_frames(2);
    const bool red_won = team_of(mate) == BLUE;
    bw_assert_contains(logged(), red_won ? "ELIMINATION: 1 1 1: RED wins round 1"
                                         : "ELIMINATION: 1 2 1: BLUE wins round 1");
    bw_assert_contains(mail(ANN), red_won ? "elimination 1 0 " : "elimination 0 1 ");
    run_seconds(3);
    ck_assert_int_eq(record_of(CY)->seat, CY);
    unload();
    ck_assert_str_eq(cvar("elimination_roundtime"), "45");
}
END_TEST

void add_match_tests(Suite *suite)
{
    TCase *tests = server_case(suite, "matches");
    tcase_add_test(tests, scores_and_ranks_are_shown);
    tcase_add_test(tests, the_eliminated_follow_a_team_mate_until_the_next_round);
    tcase_add_test(tests, two_rail_hits_are_impressive_and_two_quick_kills_excellent);
    BW_TEST_ROWS(tests, the_tables_set_the_limit_unless_the_operator_has, limits);
    tcase_add_test(tests, a_limit_typed_during_a_level_lasts);
    tcase_add_test(tests, a_tie_plays_on_and_the_intermission_waits_for_people);
    tcase_add_test(tests, a_warm_up_waits_for_opponents_and_scores_nothing);
    tcase_add_test(tests, the_loser_of_a_duel_goes_to_the_back_of_the_queue);
}
