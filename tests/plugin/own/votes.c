/* Votes, judged by what the console is asked to run and by the cvars that change. */
#include "lobby.h"

static const struct {
    const char *words, *question, *console, *cvar, *value;
} votes[] = {
    { "map_restart", "Restart map?", "map_restart 0\n", "nextmap", "map next" },
    { "nextmap|; quit", "Next map?", "vstr nextmap\n", "nextmap", "map next" },
    { "map|YARD", "Change map to: yard?", "set g_gametype 3; map yard\n", "nextmap", "map next" },
    { "g_gametype|1", "Change gametype to: Duel?", "set g_gametype 1; map yard\n", "nextmap",
      "map next" },
    { "shuffle", "Shuffle teams?", "map_restart 0\n", "nextmap", "map next" },
    { "custom|low", "Low gravity?", "exec low.cfg; map_restart\n", "", "" },
    { "timelimit|15", "Change timelimit to: 15", "", "timelimit", "15" },
    { "fraglimit|0", "Remove fraglimit?", "", "fraglimit", "0" },
    { "g_doWarmup|1", "Enable warmup?", "", "g_doWarmup", "1" },
    { "map|broken", "Change map to: broken?", "", "", "" },
    { "g_gametype|4", "Change gametype to: Capture the flag?", "", "g_gametype", "3" },
};

static void open_with_files(int32_t people)
{
    add_text_file("maps/broken.bsp", "not a map");
    add_text_file("maps/a;quit.bsp", "not a name");
    add_text_file("votecustom.cfg", "// Ours.\r\n{\r\nvotecommand \"low\"\r\n"
                                    "displayname \"Low gravity?\"\r\n"
                                    "command \"exec low.cfg; map_restart\"\r\n}");
    open_lobby("tdm", people);
}

START_TEST(a_vote_that_passes_is_carried_out)
{
    open_with_files(1);
    set_cvar("nextmap", "map next");
    type_as_player(ANN, bw_test_format("callvote|%s", votes[_i].words));
    ck_assert_str_eq(configstring(BW_CS_VOTE_TEXT), votes[_i].question);
    ck_assert_str_eq(next_console_text(), votes[_i].console);
    load_level(strstr(votes[_i].console, "map yard") ? MAP : MAP_RESTART);
    ck_assert_str_eq(cvar(votes[_i].cvar), votes[_i].value);
}
END_TEST

static const char *const refused[] = {
    "",         "quit",         "map|yard;quit", "map|a;quit",     "map|../yard",  "g_gametype|2",
    "kick|Zed", "timelimit|-1", "fraglimit|1;x", "capturelimit|3", "g_doWarmup|2", "custom|high",
};

START_TEST(a_bad_vote_is_refused_with_a_reason)
{
    open_with_files(1);
    mail(ANN);
    type_as_player(ANN, bw_test_format("callvote|%s", refused[_i]));
    bw_assert_contains(mail(ANN), "print \"");
    ck_assert_str_eq(configstring(BW_CS_VOTE_TIME), "");
    ck_assert_str_eq(next_console_text(), "");
}
END_TEST

START_TEST(a_kick_needs_more_than_half_of_the_players)
{
    open_lobby("ffa", 4);
    type_as_player(ANN, "callvote|clientkick|3");
    type_as_player(BOB, "vote|yes");
    type_as_player(BOB, "vote|yes");
    run_seconds(34);
    bw_assert_contains(mail(ANN), "Vote failed.");
    type_as_player(CY, "team|spectator");
    type_as_player(ANN, "callvote|kick|dee");
    type_as_player(CY, "vote|no");
    type_as_player(BOB, "vote|yes");
    run_seconds(4);
    ck_assert(!server.clients[DEE].is_taken);
}
END_TEST

START_TEST(a_kick_does_not_fall_on_whoever_has_the_slot_next)
{
    open_lobby("ffa", 3);
    type_as_player(ANN, "callvote|clientkick|2");
    type_as_player(BOB, "vote|yes");
    run_frames(1);
    drop(CY);
    ck_assert_int_eq(person_joins("\\name\\Host\\ip\\localhost"), CY);
    run_seconds(4);
    ck_assert(server.clients[CY].is_taken);
    type_as_player(ANN, "callvote|clientkick|2");
    bw_assert_contains(mail(ANN), "Cannot kick the player whose machine");
}
END_TEST

START_TEST(the_operator_limits_votes_and_the_menu_is_told)
{
    set_cvar("g_voteNames", "/map/timelimit/");
    set_cvar("g_voteMaxTimelimit", "30");
    set_cvar("g_maxVotes", "1");
    open_with_files(1);
    ck_assert_str_eq(cvar("voteflags"), "68");
    type_as_player(ANN, "getmappage|0");
    bw_assert_contains(mail(ANN), "mappage 0 broken yard\n");
    type_as_player(ANN, "callvote|nextmap");
    bw_assert_contains(mail(ANN), "Vote commands are: map, timelimit.");
    type_as_player(ANN, "callvote|timelimit|0");
    bw_assert_contains(mail(ANN), "Cannot set timelimit");
    type_as_player(ANN, "callvote|timelimit|30");
    run_seconds(4);
    type_as_player(ANN, "callvote|timelimit|20");
    bw_assert_contains(mail(ANN), "the maximum number of votes");
    set_cvar("g_allowVote", "0");
    type_as_player(ANN, "callvote|timelimit|20");
    bw_assert_contains(mail(ANN), "Voting not allowed here.");
}
END_TEST

void add_vote_tests(Suite *suite)
{
    TCase *tests = server_case(suite, "votes");
    BW_TEST_ROWS(tests, a_vote_that_passes_is_carried_out, votes);
    BW_TEST_ROWS(tests, a_bad_vote_is_refused_with_a_reason, refused);
    tcase_add_test(tests, a_kick_needs_more_than_half_of_the_players);
    tcase_add_test(tests, a_kick_does_not_fall_on_whoever_has_the_slot_next);
    tcase_add_test(tests, the_operator_limits_votes_and_the_menu_is_told);
}
