/* Team chat, judged by which bots answer and how. */
#include <string.h>

#include "server.h"

enum { ADA, ADA_TWO, FOE, BOTS };

static int32_t join_the_bots(const char *team)
{
    set_cvar("g_gametype", "3");
    load_level(MAP);
    type("bw_addbot|pro|Ada|red");
    type("bw_addbot|pro|^1Ada Two|red");
    type("bw_addbot|pro|Foe|blue");
    await("navigation is ready");
    run_frames(6);
    const int32_t person = person_joins("\\name\\Pat");
    type_as_player(person, bw_test_format("team|%s", team));
    return person;
}

static const char *answers_to(int32_t speaker, const char *command)
{
    for (int32_t slot = 0; slot < BOTS; slot++)
        server.clients[slot].command.chars[0] = '\0';
    type_as_player(speaker, command);
    run_frames(2);
    return bw_test_format("%s|%s|%s", server.clients[ADA].command.chars,
                          server.clients[ADA_TWO].command.chars, server.clients[FOE].command.chars);
}

#define ATTACKING "say_team \"Attacking.\""
#define DEFENDING "say_team \"Defending.\""

START_TEST(only_orders_are_answered_and_by_those_they_name)
{
    static const struct {
        const char *command, *answers;
    } chat[] = {
        { "say_team|attack", ATTACKING "||" },
        { "SAY_TEAM|^3Everyone, DEFEND the base!!", DEFENDING "||" },
        { "say_team|ada|two:|attack", "|" ATTACKING "|" },
        { "say_team|Defend, Ada and Ada Two.", DEFENDING "|" DEFENDING "|" },
        { "say_team|follow me, ada", "say_team \"Right behind you.\"||" },
        { "say_team|free", "say_team \"On my own again.\"||" },
        { "say_team|Ada attack the base", ATTACKING "||" },
        { "say_team|Ada get the flag", ATTACKING "||" },
        { "say_team|Ada dominate point A", "say_team \"I will hold point A.\"||" },
        { "say_team|Everyone dominate point B", "say_team \"I will hold point B.\"||" },
        { "say_team|nice attack", "||" },
        { "say_team|don't attack", "||" },
        { "say_team|attackers", "||" },
        { "say_team|Foe attack", "||" },
        { "say_team|Ada", "||" },
        { "say_team|attack\"; quit", "||" },
        { "say_team", "||" },
        { "say|attack", "||" },
    };
    const int32_t person = join_the_bots("red");
    for (int32_t i = 0; i < BW_COUNT(chat); i++) {
        const char *answers = answers_to(person, chat[i].command);
        ck_assert_msg(strcmp(answers, chat[i].answers) == 0, "%s: %s", chat[i].command, answers);
    }
    ck_assert_str_eq(answers_to(person, bw_test_format("say_team|attack%900s", "no")), "||");
    ck_assert_str_eq(answers_to(ADA_TWO, "say_team|attack"), "||");
}
END_TEST

START_TEST(an_enemy_commands_only_its_own_side)
{
    const int32_t person = join_the_bots("blue");
    ck_assert_str_eq(answers_to(person, "say_team|Ada attack"), "||");
    ck_assert_str_eq(answers_to(person, "say_team|attack"), "||" ATTACKING);
}
END_TEST

START_TEST(a_spectator_commands_nobody_even_while_following)
{
    const int32_t person = join_the_bots("spectator");
    ck_assert_str_eq(answers_to(person, "say_team|attack"), "||");
    memcpy(server.data.players + (ptrdiff_t)person * server.data.player_stride,
           bw_engine_player_at(&server.data, ADA), sizeof(bw_engine_player));
    ck_assert_str_eq(answers_to(person, "say_team|attack"), "||");
}
END_TEST

START_TEST(a_reply_that_could_be_a_command_is_refused)
{
    const char *data = bw_test_folder();
    bw_test_write(data, "server/orders.yaml",
                  "attack: { phrases: [attack], reply: 'ok\"; kill' }\n");
    set_cvar("bw_data", data);
    load_level(MAP);
    bw_assert_contains(console(), "a reply is one line");
}
END_TEST

void add_order_tests(Suite *suite)
{
    TCase *tcase = server_case(suite, "orders");
    tcase_add_test(tcase, only_orders_are_answered_and_by_those_they_name);
    tcase_add_test(tcase, an_enemy_commands_only_its_own_side);
    tcase_add_test(tcase, a_spectator_commands_nobody_even_while_following);
    tcase_add_test(tcase, a_reply_that_could_be_a_command_is_refused);
}
