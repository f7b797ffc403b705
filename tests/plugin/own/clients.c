/* Coming in, choosing a side, watching and leaving. */
#include "lobby.h"

START_TEST(a_person_plays_at_once_and_is_announced)
{
    open_lobby("ffa", 2);
    ck_assert_int_eq(record_of(BOB)->type, BW_PLAYER_ALIVE);
    bw_assert_contains(mail(ANN),
                       "print \"Bob^7 connected\n\"\nprint \"Bob^7 entered the game\n\"");
    bw_assert_contains(logged(),
                       "  0:00 ClientUserinfoChanged: 1 n\\Bob\\t\\0\\model\\sarge\\hmodel"
                       "\\sarge\\c1\\7\\c2\\7\\hc\\100\\w\\0\\l\\0\\tt\\0\\tl\\0\n"
                       "  0:00 ClientConnect: 1\n  0:00 ClientBegin: 1\n");
    change_userinfo(BOB, "\\name\\Rob\\model\\major/red\\color1\\4");
    run_frames(1);
    bw_assert_contains(mail(ANN), "Bob^7 renamed to Rob");
    ck_assert_str_eq(told(BOB, "hmodel"), "major/red");
    ck_assert_str_eq(told(BOB, "c1"), "4");
    drop(BOB);
    ck_assert_str_eq(told(BOB, "n"), "");
    bw_assert_contains(logged(), "ClientDisconnect: 1\n");
}
END_TEST

static const struct {
    const char *userinfo, *key, *told;
} userinfos[] = {
    { "\\name\\  two   words ", "n", "two words" },
    { "\\name\\a\"; quit\n%n", "n", "a' quitn" },
    { "\\name\\^1^2 ", "n", "UnnamedPlayer" },
    { "\\name\\^0dark^", "n", "dark" },
    { "\\name\\0123456789012345678901234567890123456789", "n",
      "01234567890123456789012345678901234" },
    { "\\model\\../../etc", "model", "sarge" },
    { "\\skill\\5\\bw_preset\\pro", "skill", "" },
};

START_TEST(a_userinfo_is_made_harmless)
{
    open_lobby("ffa", 0);
    ck_assert_str_eq(told(person_joins(userinfos[_i].userinfo), userinfos[_i].key),
                     userinfos[_i].told);
}
END_TEST

START_TEST(only_the_local_player_needs_no_password)
{
    set_cvar("g_password", "secret");
    set_cvar("g_motd", "Say \"hi\"");
    open_lobby("ffa", 0);
    ck_assert_str_eq(cvar("g_needpass"), "1");
    ck_assert_str_eq(configstring(BW_CS_MOTD), "Say 'hi'");
    ck_assert_int_eq(person_joins("\\ip\\127.0.0.1:5\\password\\Secret"), BW_NONE);
    ck_assert_int_eq(person_joins("\\ip\\127.0.0.1:5\\ip\\localhost"), BW_NONE);
    ck_assert_int_eq(person_joins("\\ip\\127.0.0.1:5\\password\\secret"), 0);
    ck_assert_int_eq(person_joins("\\ip\\localhost"), 1);
}
END_TEST

START_TEST(sides_are_even_at_first_and_outlive_the_level)
{
    open_lobby("tdm", 3);
    ck_assert(team_of(ANN) == RED && team_of(BOB) == BLUE && team_of(CY) == RED);
    type_as_player(ANN, "team|blue");
    type_as_player(ANN, "team|red");
    bw_assert_contains(mail(ANN), "more than once per 5 seconds");
    type("forceteam|cy|spectator");
    for (level_change how = MAP; how <= MAP_RESTART; how++) {
        load_level(how);
        ck_assert(team_of(ANN) == BLUE && team_of(BOB) == BLUE && team_of(CY) == WATCHING);
        ck_assert_int_eq(record_of(ANN)->team, BLUE);
    }
    drop(CY);
    ck_assert_int_eq(team_of(person_joins("\\model\\liz\\team_model\\james")), RED);
    ck_assert_str_eq(told(CY, "model"), "liz");
    change_userinfo(CY, "\\model\\liz\\team_model\\major");
    run_frames(1);
    ck_assert_str_eq(told(CY, "model"), "major");
    open_lobby("ffa", 0);
    ck_assert_int_eq(team_of(ANN), FREE);
}
END_TEST

START_TEST(balance_can_be_forced_and_a_shuffle_restores_it)
{
    open_lobby("tdm", 4);
    type_as_player(BOB, "team|red");
    set_cvar("g_teamForceBalance", "1");
    type_as_player(DEE, "team|red");
    bw_assert_contains(mail(DEE), "The red team has too many players");
    ck_assert_int_eq(team_of(DEE), BLUE);
    type("shuffle");
    ck_assert_str_eq(next_console_text(), "map_restart 0\n");
    load_level(MAP_RESTART);
    ck_assert_int_eq(team_of(ANN) + team_of(BOB) + team_of(CY) + team_of(DEE), 2 * (RED + BLUE));
}
END_TEST

START_TEST(a_spectator_follows_players_until_they_leave)
{
    open_lobby("ffa", 3);
    type_as_player(CY, "follow|bob");
    run_frames(1);
    ck_assert_int_eq(team_of(CY), WATCHING);
    ck_assert_int_eq(record_of(CY)->seat, BOB);
    press(CY, BW_BUTTON_ATTACK);
    ck_assert_int_eq(record_of(CY)->seat, ANN);
    type_as_player(CY, "followprev");
    run_frames(1);
    ck_assert_int_eq(record_of(CY)->seat, BOB);
    const bw_vec3 there = record_of(BOB)->origin;
    drop(BOB);
    person_joins("\\name\\New");
    run_frames(1);
    ck_assert(record_of(CY)->seat == CY && record_of(CY)->type == BW_PLAYER_SPECTATOR);
    ck_assert_float_lt(bw_distance(record_of(CY)->origin, there), 1);
}
END_TEST

START_TEST(the_overlay_tells_each_team_only_of_itself)
{
    open_lobby("tdm", 2);
    ck_assert_str_eq(configstring(BW_CS_LOCATIONS + 1), "Yard");
    bw_assert_contains(mail(ANN), "tinfo 1 0 1 125 0 ");
    bw_assert_contains(mail(BOB), "tinfo 1 1 1 125 0 ");
}
END_TEST

START_TEST(a_game_type_that_we_lack_is_named_and_replaced)
{
    open_lobby("tdm", 1);
    set_cvar("g_gametype", "2");
    load_level(MAP);
    bw_assert_contains(console(), "no game type 2, so this level is ffa");
    ck_assert_str_eq(cvar("g_gametype"), "0");
    ck_assert_int_eq(record_of(ANN)->type, BW_PLAYER_ALIVE);
}
END_TEST

void add_client_tests(Suite *suite)
{
    TCase *tests = server_case(suite, "clients");
    tcase_add_test(tests, a_person_plays_at_once_and_is_announced);
    BW_TEST_ROWS(tests, a_userinfo_is_made_harmless, userinfos);
    tcase_add_test(tests, only_the_local_player_needs_no_password);
    tcase_add_test(tests, sides_are_even_at_first_and_outlive_the_level);
    tcase_add_test(tests, balance_can_be_forced_and_a_shuffle_restores_it);
    tcase_add_test(tests, a_spectator_follows_players_until_they_leave);
    tcase_add_test(tests, the_overlay_tells_each_team_only_of_itself);
    tcase_add_test(tests, a_game_type_that_we_lack_is_named_and_replaced);
}
