/* Who hears what, and floods. */
#include "lobby.h"

static const struct {
    const char *command, *heard, *hearers, *log;
} messages[] = {
    { "say|good|game", "chat \"Ann^7: ^2good game\"", "yyy", "say: Ann: good game\n" },
    { "say_team|help", "tchat \"(Ann^7) (Yard^7): ^5help\"", "yny", "sayteam: Ann: help\n" },
    { "tell|1|psst", "chat \"[Ann^7]: ^6psst\"", "yyn", "tell: Ann to Bob: psst\n" },
    { "say|x\"\n  0:00 Kill: 0 1", "chat \"Ann^7: ^2x'  0:00 Kill: 0 1\"", "yyy",
      "say: Ann: x'  0:00 Kill: 0 1\n" },
};

START_TEST(a_message_reaches_only_those_it_is_for)
{
    open_lobby("tdm", 3);
    type_as_player(ANN, messages[_i].command);
    for (int32_t slot = ANN; slot <= CY; slot++)
        ck_assert_int_eq(strstr(mail(slot), messages[_i].heard) != NULL,
                         messages[_i].hearers[slot] == 'y');
    bw_assert_contains(logged(), messages[_i].log);
}
END_TEST

START_TEST(no_flood_fills_the_queue_of_someone_else)
{
    enum { QUEUE = 64, FRAMES = 3000 / BW_TICK_MS };
    static const char *const commands[] = { "say|spam",   "tell|0|spam", "team|spectator",
                                            "team|red",   "kill",        "callvote|nextmap",
                                            "follownext", "vote|no" };
    open_lobby("tdm", 1);
    for (int32_t slot = 1; slot < SERVER_SLOTS; slot++)
        person_joins("\\name\\Pest");
    server.clients[ANN].commands = 0;
    for (int32_t frame = 0; frame < FRAMES; frame++) {
        for (int32_t slot = 1; slot < SERVER_SLOTS; slot++) {
            for (int32_t i = 0; i < BW_COUNT(commands); i++)
                type_as_player(slot, commands[i]);
            change_userinfo(slot, bw_test_format("\\name\\Pest%d", frame));
        }
        run_frames(1);
    }
    ck_assert_int_lt(server.clients[ANN].commands, QUEUE);
    run_seconds(20);
    for (int32_t slot = 1; slot < SERVER_SLOTS; slot++)
        ck_assert_str_eq(told(slot, "n"), bw_test_format("Pest%d", FRAMES - 1));
}
END_TEST

START_TEST(a_player_has_none_of_the_operators_commands)
{
    open_lobby("tdm", 2);
    type_as_player(ANN, "forceteam|1|spectator");
    type_as_player(ANN, "addbot|Sarge");
    bw_assert_contains(mail(ANN), "Unknown command forceteam");
    ck_assert(team_of(BOB) == BLUE && count_bots() == 0);
}
END_TEST

void add_chat_tests(Suite *suite)
{
    TCase *tests = server_case(suite, "chat");
    BW_TEST_ROWS(tests, a_message_reaches_only_those_it_is_for, messages);
    tcase_add_test(tests, no_flood_fills_the_queue_of_someone_else);
    tcase_add_test(tests, a_player_has_none_of_the_operators_commands);
}
