/* The console commands, and what they refuse. */
#include "base/random.h"
#include "server.h"

START_TEST(a_bot_is_seated_at_once_and_moves_when_the_map_is_surveyed)
{
    set_cvar("bot_enable", _i ? "1" : "0");
    load_level(MAP);
    bw_assert_contains(type("bw_addbot|Pro|Ada"), "BrainWorks: Ada (pro) takes slot 0");
    bw_assert_contains(console(), "game: 2(0 1 0)");
    ck_assert(bw_engine_entity_at(&server.data, 0)->server_flags & BW_SERVER_BOT);
    await("navigation is ready");
    server.clients[0].moves = 0;
    run_frames(40);
    ck_assert_int_eq(server.clients[0].moves, 40);
    ck_assert_int_gt(server.clients[0].steps, 0);
    bw_assert_contains(type("bw_status"), "map yard, navigation ready");
    bw_assert_contains(console(), "   0 Ada              pro          free          0");
}
END_TEST

static const struct {
    const char *command, *message;
} refusals[] = {
    { "bw_addbot", "write bw_addbot SKILL" },
    { "bw_addbot|pro|a|red|more", "write bw_addbot SKILL" },
    { "bw_addbot|prp", "unknown skill" },
    { "bw_addbot|pro\\name\\x", "a skill's name is" },
    { "bw_addbot|pro|Ada|green", "red, blue or free" },
    { "bw_addbot|pro|a;quit", "plain ASCII" },
    { "bw_addbot|pro|a\\ip\\b", "plain ASCII" },
    { "bw_addbot|pro|a\"b", "plain ASCII" },
    { "bw_addbot|pro|a\nquit", "plain ASCII" },
    { "bw_addbot|pro|%s%n", "plain ASCII" },
    { "bw_addbot|pro|Zo\xc3\xab", "plain ASCII" },
    { "bw_addbot|pro|abcdefghijklmnopqrstuvwxyzabcdef", "at most 31" },
    { "bw_addbot|pro|^1 ", "something visible" },
    { "bw_addbot|pro|12", "cannot be a number" },
    { "bw_addbot|pro|^2PAT", "already called" },
    { "bw_kick", "write bw_kick" },
    { "bw_kick|Pat", "none of our bots" },
    { "bw_kick|0", "none of our bots" },
    { "bw_kick|99999999999999999999", "none of our bots" },
    { "bw_kick|\x1b[2J", "\"?[2J\"" },
};

START_TEST(a_bad_command_is_explained_and_changes_nothing)
{
    load_level(MAP);
    person_joins("\\name\\Pat");
    type(refusals[_i].command);
    await(refusals[_i].message);
    ck_assert_int_eq(count_bots(), 0);
    ck_assert(server.clients[0].is_taken);
    ck_assert_int_eq(server.queued.length, 0);
}
END_TEST

START_TEST(any_name_is_refused_or_kept_whole)
{
    static const char letters[] = "ab 1^\\\";%\n/";
    bw_random random = bw_random_seeded(3, 0);
    int32_t seated = 0;
    load_level(MAP);
    for (int round = 0; round < 300; round++) {
        char name[4] = "";
        for (int i = 0; i < 3; i++)
            name[i] = letters[bw_random_below(&random, BW_COUNT(letters) - 1)];
        type(bw_test_format("bw_addbot|pro|%s", name));
        if (count_bots() == 0)
            continue;
        seated++;
        ck_assert_str_eq(userinfo_value(0, "name"), name);
        ck_assert_ptr_null(strpbrk(server.clients[0].userinfo.chars, "\";\n"));
        type("bw_kick|all");
    }
    ck_assert_int_gt(seated, 10);
    ck_assert_int_eq(server.queued.length, 0);
}
END_TEST

START_TEST(bots_differ_until_the_server_is_full)
{
    static const char *const keys[] = { "name", "model", "cl_guid" };
    load_level(MAP);
    person_joins("\\name\\^3anvil");
    for (int32_t slot = 1; slot < SERVER_SLOTS; slot++)
        type("bw_addbot|novice");
    ck_assert_str_eq(userinfo_value(1, "name"), "Bramble");
    ck_assert_uint_eq(strlen(userinfo_value(1, "cl_guid")), 32);
    for (int32_t slot = 1; slot < SERVER_SLOTS; slot++)
        for (int32_t other = 0; other < slot; other++)
            for (int i = 0; i < BW_COUNT(keys); i++)
                ck_assert_str_ne(userinfo_value(slot, keys[i]), userinfo_value(other, keys[i]));
    bw_assert_contains(type("bw_addbot|novice"), "the server is full");
}
END_TEST

START_TEST(bots_are_kicked_by_name_by_slot_or_all_together)
{
    load_level(MAP);
    for (int i = 0; i < 4; i++)
        type(bw_test_format("bw_addbot|pro|^1Big %d", i));
    const int32_t person = person_joins("\\name\\Pat");
    type("bw_kick|big 2");
    ck_assert(!server.clients[2].is_taken);
    type("bw_kick|0");
    ck_assert(!server.clients[0].is_taken);
    bw_assert_contains(type("bw_kick|all"), "kicked 2 bots");
    ck_assert_int_eq(count_bots(), 0);
    ck_assert(server.clients[person].is_taken);
}
END_TEST

START_TEST(a_player_can_neither_give_commands_nor_pass_for_a_bot)
{
    load_level(MAP);
    type("bw_addbot|pro");
    const int32_t slot = person_joins("\\name\\Pat\\bw_preset\\pro");
    type_as_player(slot, "bw_kick|all");
    type_as_player(slot, "bw_addbot|pro");
    load_level(MAP);
    run_frames(5);
    bw_assert_contains(type("bw_status"), "1 seated, 0 waiting");
    set_cvar("g_password", "secret");
    load_level(MAP);
    run_frames(5);
    ck_assert(!server.clients[slot].is_taken);
    bw_assert_contains(type("bw_status"), "1 seated, 0 waiting");
}
END_TEST

START_TEST(other_commands_reach_the_game)
{
    load_level(MAP);
    bw_assert_contains(type("addbot|sarge"), "game: 9(");
}
END_TEST

void add_console_tests(Suite *suite)
{
    TCase *tests = server_case(suite, "commands");
    tcase_add_loop_test(tests, a_bot_is_seated_at_once_and_moves_when_the_map_is_surveyed, 0, 2);
    BW_TEST_ROWS(tests, a_bad_command_is_explained_and_changes_nothing, refusals);
    tcase_add_test(tests, any_name_is_refused_or_kept_whole);
    tcase_add_test(tests, bots_differ_until_the_server_is_full);
    tcase_add_test(tests, bots_are_kicked_by_name_by_slot_or_all_together);
    tcase_add_test(tests, a_player_can_neither_give_commands_nor_pass_for_a_bot);
    tcase_add_test(tests, other_commands_reach_the_game);
}
