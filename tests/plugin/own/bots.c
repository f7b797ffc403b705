/* Our bots in our game: the game's three bot menus, and the plug-in's own commands. */
#include "lobby.h"

static void await_bots(void)
{
    await("navigation is ready");
    run_seconds(1);
}

START_TEST(add_bots_seats_ours_above_the_local_player)
{
    add_text_file("scripts/bots.txt", "// Stock.\n{\nname\tGrism\nmodel\tsarge/classic\n}\n");
    add_text_file("scripts/more.bot", "{ name Liz model \"liz/red\" }");
    set_cvar("cl_running", "1");
    open_lobby("tdm", 0);
    type("addbot|grism|2|Blue|1000");
    type("addbot|Liz|5.000000|Red|2500");
    type("addbot|Liz|novice");
    run_seconds(1);
    ck_assert_int_eq(person_joins("\\ip\\localhost"), 0);
    await_bots();
    bw_assert_contains(configstring(BW_PLAYER_CONFIGSTRINGS + 1),
                       "n\\Grism\\t\\2\\model\\sarge/classic\\");
    bw_assert_contains(configstring(BW_PLAYER_CONFIGSTRINGS + 2), "n\\Liz\\t\\1\\model\\liz/red\\");
    ck_assert_str_eq(told(3, "n"), "Liz2");
    ck_assert(*told(1, "skill") == '2' && *told(2, "skill") == '5' && *told(3, "skill") == '1');
    drop(1);
    bw_assert_contains(type("bw_status"), "bots: 2 seated");
    bw_assert_contains(type("addbot|x;quit"), "cannot add a bot");
}
END_TEST

START_TEST(every_sentence_of_team_orders_is_answered)
{
    static const struct {
        const char *sentence, *answer, *order;
    } menu[] = {
        { "i am the leader", "Lead on.", NULL },
        { "Ada the Unready follow me", "Right behind you.", "follow" },
        { "Everyone camp here", "Holding this spot.", "camp" },
        { "Ada the Unready report", "My health is 1", "camp" },
        { "Everyone roam", "On my own again.", NULL },
        { "Everyone defend the base", "Defending.", "defend" },
        { "Everyone get the enemy flag", "Attacking.", "attack" },
        { "i stop being the leader", "On my own again.", NULL },
    };
    open_lobby("tdm", 1);
    type("bw_addbot|pro|^1Ada the Unready^7ish|red");
    await_bots();
    for (int32_t i = 0; i < BW_COUNT(menu); i++) {
        type_as_player(ANN, bw_test_format("say_team|%s", menu[i].sentence));
        run_seconds(1);
        bw_assert_contains(mail(ANN), bw_test_format("^5%s", menu[i].answer));
        const char *goal = type("ai_debug|1|goal");
        bw_assert_contains(goal, "Goal: ");
        if (menu[i].order)
            bw_assert_contains(goal, bw_test_format("%s, by Ann", menu[i].order));
        else
            assert_lacks(goal, "ordered to");
    }
}
END_TEST

START_TEST(fill_makes_room_and_a_forced_bot_stays_put)
{
    set_cvar("bw_fill", "4");
    open_lobby("tdm", 0);
    await_bots();
    ck_assert_int_eq(team_of(0) + team_of(1) + team_of(2) + team_of(3), 2 * (RED + BLUE));
    const int32_t person = person_joins("\\name\\Ann");
    run_seconds(1);
    ck_assert_int_eq(count_bots(), 3);
    ck_assert_int_ne(team_of(person), WATCHING);
    type("forceteam|0|spectator");
    type("forceteam|1|red");
    load_level(MAP);
    await_bots();
    ck_assert(team_of(0) == WATCHING && team_of(1) == RED);
}
END_TEST

void add_bot_tests(Suite *suite)
{
    TCase *tests = server_case(suite, "bots");
    tcase_add_test(tests, add_bots_seats_ours_above_the_local_player);
    tcase_add_test(tests, every_sentence_of_team_orders_is_answered);
    tcase_add_test(tests, fill_makes_room_and_a_forced_bot_stays_put);
}
