/* The modes with rounds. In teams, Alice and Carol are red, and Bob and Dave are blue. */
#include "stage.h"

enum { DAVE = 3, SEATS = 4, RED_BASE = -1500, BLUE_BASE = 1500 };
#define TEAMS "elimination"
#define FLAGS "ctf-elimination"
#define ONE_WAY "rules.rounds.one_way=yes"

static const char places[] = "- { classname: team_CTF_redflag, origin: [-1500, 0, 24] }\n"
                             "- { classname: team_CTF_blueflag, origin: [1500, 0, 24] }\n"
                             "- { classname: team_CTF_redplayer, origin: [-600, 1900, 24] }\n"
                             "- { classname: team_CTF_redplayer, origin: [-300, 1900, 24] }\n"
                             "- { classname: team_CTF_redspawn, origin: [-900, 1900, 24] }\n"
                             "- { classname: team_CTF_redspawn, origin: [-1200, 1900, 24] }\n"
                             "- { classname: team_CTF_bluespawn, origin: [900, 1900, 24] }\n"
                             "- { classname: team_CTF_bluespawn, origin: [1200, 1900, 24] }\n"
                             "- { classname: info_player_deathmatch, origin: [900, -1900, 24] }\n";

static void open_mode(const char *mode, const char *set, int32_t seats)
{
    stage_open((stage_def){ .mode = bw_mode_named(mode),
                            .entities = places,
                            .set = set,
                            .seats = seats,
                            .empty_seats = 1 });
}

static void visit(int32_t seat, float x)
{
    stand(seat, x, EAST);
    play(BW_TICK_MS);
}

/* Each step is a letter for the deed and a digit for the seat: it (d)ies, (l)eaves, is (w)ounded,
 * or touches the (r)ed or the (b)lue flag. A space lets a frame pass. */
static void act_out(const char *steps)
{
    for (const char *at = steps; *at; at++) {
        const char deed = *at;
        const int32_t seat = deed == ' ' ? BW_NONE : *++at - '0';
        if (deed == ' ')
            play(BW_TICK_MS);
        else if (deed == 'd')
            bw_game_command(stage.game, seat, &(bw_command){ .suicide = true, .duration_ms = 1 });
        else if (deed == 'l')
            bw_game_join(stage.game, seat, (bw_player_def){ .spectates = true });
        else if (deed == 'w')
            equip(seat, NULL, 30, 0);
        else
            visit(seat, deed == 'r' ? RED_BASE : BLUE_BASE);
    }
    play(BW_TICK_MS);
}

static bw_event await_result(void)
{
    return count_of(BW_EVENT_ROUND_ENDED) ? nth(BW_EVENT_ROUND_ENDED, 0)
                                          : play_until(BW_EVENT_ROUND_ENDED);
}

static const struct {
    const char *why, *mode, *set, *steps;
    int32_t seats;
    bw_ending ending;
    int32_t red, blue;
} team_cases[] = {
    { "a wipe-out wins", TEAMS, NULL, "d0 d1 d3", 4, BW_ENDING_WIPE_OUT, 1, 0 },
    { "the last two die together", TEAMS, NULL, "d0 d1 d2d3", 4, BW_ENDING_DRAW, 0, 0 },
    { "leaving loses the round", TEAMS, NULL, "d0 l2", 4, BW_ENDING_WIPE_OUT, 0, 1 },
    { "survivors come before health", TEAMS, NULL, "d0 w1w3", 4, BW_ENDING_SURVIVORS, 0, 1 },
    { "one of one beats one of two", TEAMS, NULL, "d0 w1", 3, BW_ENDING_SURVIVORS, 0, 1 },
    { "then health decides", TEAMS, NULL, "w1", 4, BW_ENDING_HEALTH, 1, 0 },
    { "or nobody wins", TEAMS, NULL, "", 4, BW_ENDING_DRAW, 0, 0 },
    { "a capture wins", FLAGS, NULL, "d3 r1b1", 4, BW_ENDING_CAPTURE, 0, 1 },
    { "so does a wipe-out, flag or no", FLAGS, NULL, "r1 d1 d3", 4, BW_ENDING_WIPE_OUT, 1, 0 },
    { "no capture without one's own", FLAGS, NULL, "r1b0b1 w0", 4, BW_ENDING_HEALTH, 0, 1 },
    { "red attacks first", FLAGS, ONE_WAY, "b0r0", 4, BW_ENDING_CAPTURE, 1, 0 },
    { "defenders win only by time", FLAGS, ONE_WAY, "r1b1 d3", 4, BW_ENDING_DEFENCE, 0, 1 },
};

START_TEST(a_team_scores_for_a_round)
{
    open_mode(team_cases[_i].mode, team_cases[_i].set, team_cases[_i].seats);
    play_until(BW_EVENT_ROUND_BEGUN);
    act_out(team_cases[_i].steps);
    const bw_event result = await_result();
    const int32_t red = bw_game_team_score(stage.game, BW_TEAM_RED);
    const int32_t blue = bw_game_team_score(stage.game, BW_TEAM_BLUE);
    ck_assert_msg(result.ending == team_cases[_i].ending && red == team_cases[_i].red &&
                      blue == team_cases[_i].blue,
                  "%s: ending %d, %d to %d", team_cases[_i].why, result.ending, red, blue);
    for (int32_t side = 0; side < 2 && stage.world->flags; side++)
        ck_assert_int_eq(stage.world->flags[side].state, BW_FLAG_HOME);
}
END_TEST

static const struct {
    const char *why, *set, *steps;
    int32_t scores[SEATS];
} solo_cases[] = {
    { "the survivor scores", NULL, "d0 d1 d3", { 0, 0, 1, 0 } },
    { "nobody survives", NULL, "d0 d1 d2d3", { 0, 0, 0, 0 } },
    { "overtime drains the weakest first", NULL, "w0w1w2", { 0, 0, 0, 1 } },
    { "or pays all who are left", "rules.rounds.overtime_damage=0", "d0", { 0, 1, 1, 1 } },
    { "each one outlasted pays", "rules.rounds.outlast_score=2", "d0 d1 d3", { 0, 2, 7, 4 } },
    { "a second life is a whole one", "rules.rounds.lives=2", "l1l3 d0", { 0, 0, 1, 0 } },
};

START_TEST(the_last_one_standing_scores)
{
    open_mode("lms", solo_cases[_i].set, SEATS);
    play_until(BW_EVENT_ROUND_BEGUN);
    act_out(solo_cases[_i].steps);
    await_result();
    for (int32_t seat = 0; seat < SEATS; seat++)
        ck_assert_msg(score_of(seat) == solo_cases[_i].scores[seat], "%s: seat %d has %d",
                      solo_cases[_i].why, seat, score_of(seat));
}
END_TEST

START_TEST(a_kill_scores_only_in_teams)
{
    open_mode(_i ? "ca" : "lms", NULL, SEATS);
    play_until(BW_EVENT_ROUND_BEGUN);
    stand(BOB, 300, EAST);
    equip(BOB, NULL, 1, 0);
    stand(ALICE, 0, EAST);
    equip(ALICE, "railgun", 100, 0);
    fire(ALICE);
    ck_assert(stage.world->players[BOB].eliminated);
    ck_assert_int_eq(score_of(ALICE), _i);
}
END_TEST

START_TEST(before_a_round_nobody_fires_ebbs_or_takes_a_flag)
{
    open_mode(FLAGS, NULL, SEATS);
    stand(ALICE, BLUE_BASE, EAST);
    stage.commands[ALICE].attack = true;
    play(6950);
    ck_assert_int_eq(count_of(BW_EVENT_SHOT) + count_of(BW_EVENT_FLAG_TAKEN), 0);
    ck_assert_int_eq(count_of(BW_EVENT_RESTOCK), 0);
    ck_assert_int_eq(self_of(BOB)->inventory.health, 200);
    ck_assert_int_eq(self_of(BOB)->inventory.armour, 150);
    ck_assert_int_eq(self_of(BOB)->inventory.ammo[weapon_named("shotgun")], 500);
    ck_assert_int_eq(self_of(BOB)->weapon, weapon_named("plasma"));
    ck_assert(!self_of(BOB)->inventory.holds[weapon_named("bfg")]);
    ck_assert_int_eq(play_until(BW_EVENT_ROUND_BEGUN).time_ms, 7000);
    play(1100);
    ck_assert_int_gt(count_of(BW_EVENT_SHOT), 0);
    ck_assert_int_eq(count_of(BW_EVENT_FLAG_TAKEN), 1);
    ck_assert_int_lt(self_of(BOB)->inventory.health, 200);
}
END_TEST

START_TEST(the_dead_and_latecomers_wait_and_then_sides_are_swapped)
{
    open_mode(TEAMS, NULL, SEATS);
    play_until(BW_EVENT_ROUND_BEGUN);
    ck_assert_float_lt(self_of(ALICE)->body.origin.x, 0);
    act_out("d1 w0");
    bw_game_join(stage.game, SEATS, (bw_player_def){ .team = BW_TEAM_BLUE });
    bw_game_command(stage.game, SEATS, &(bw_command){ .attack = true, .duration_ms = 1 });
    ck_assert(stage.world->players[SEATS].eliminated && !self_of(SEATS)->alive);
    stage.commands[BOB].attack = true;
    play(60000);
    ck_assert(!self_of(BOB)->alive && !self_of(SEATS)->alive);
    bw_game_leave(stage.game, SEATS);
    bw_game_join(stage.game, SEATS, (bw_player_def){ .spectates = true });
    act_out("d3");
    const int32_t ended_ms = await_result().time_ms;
    ck_assert_int_eq(play_until(BW_EVENT_SPAWN).time_ms - ended_ms, 2000);
    ck_assert(self_of(BOB)->alive && self_of(DAVE)->alive);
    ck_assert_int_eq(self_of(ALICE)->inventory.health, 200);
    ck_assert_float_gt(self_of(ALICE)->body.origin.x, 0);
    ck_assert_int_eq(play_until(BW_EVENT_ROUND_BEGUN).time_ms - ended_ms, 7000);
}
END_TEST

START_TEST(only_elimination_needs_a_lead_of_two)
{
    open_mode(_i ? FLAGS : TEAMS, "rules.scoring.capture_limit=1", SEATS);
    for (int32_t lead = 1; lead <= 2; lead++) {
        play_until(BW_EVENT_ROUND_BEGUN);
        act_out("d1d3");
        ck_assert(bw_game_is_won(stage.game) == (_i || lead == 2));
    }
}
END_TEST

START_TEST(no_round_starts_without_an_opponent)
{
    open_mode(_i ? "lms" : TEAMS, NULL, 1);
    play(30000);
    ck_assert_int_eq(count_of(BW_EVENT_ROUND_BEGUN), 0);
    ck_assert(self_of(ALICE)->alive);
}
END_TEST

void add_round_tests(Suite *suite)
{
    TCase *tcase = stage_case(suite, "rounds");
    tcase_add_loop_test(tcase, a_team_scores_for_a_round, 0, BW_COUNT(team_cases));
    tcase_add_loop_test(tcase, the_last_one_standing_scores, 0, BW_COUNT(solo_cases));
    tcase_add_loop_test(tcase, a_kill_scores_only_in_teams, 0, 2);
    tcase_add_test(tcase, before_a_round_nobody_fires_ebbs_or_takes_a_flag);
    tcase_add_test(tcase, the_dead_and_latecomers_wait_and_then_sides_are_swapped);
    tcase_add_loop_test(tcase, only_elimination_needs_a_lead_of_two, 0, 2);
    tcase_add_loop_test(tcase, no_round_starts_without_an_opponent, 0, 2);
}
