/* ai_debug on the console. */
#include "server.h"

enum { WEAPONS_STAT = 3, MACHINEGUN = 2, RAILGUN = 7 };

static void seat_ada(void)
{
    load_level(MAP);
    type("bw_addbot|pro|^1Big Ada");
    await("navigation is ready");
    run_frames(10);
}

START_TEST(it_explains_itself_before_there_is_a_bot)
{
    load_level(MAP);
    bw_assert_contains(type("ai_debug"), "BrainWorks: ai_debug [BOT] COMMAND");
    bw_assert_contains(type("ai_debug|why|shotgun"), "none of our bots is playing");
    bw_assert_contains(type("ai_debug|wepons"), "did you mean weapons?");
}
END_TEST

START_TEST(a_weapon_is_written_into_the_record_of_that_bot_alone)
{
    seat_ada();
    const int32_t person = person_joins("\\name\\Pat");
    const bw_engine_player *ada = bw_engine_player_at(&server.data, 0);
    bw_assert_contains(type("ai_debug|big ada|give|railgun"), "Big Ada: every switch is on; uses");
    run_frames(2);
    ck_assert_int_eq(ada->stats[WEAPONS_STAT], 1U << MACHINEGUN | 1U << RAILGUN);
    ck_assert_int_gt(ada->ammo[RAILGUN], 0);
    ck_assert_int_eq(bw_engine_player_at(&server.data, person)->ammo[RAILGUN], 0);
    bw_assert_contains(type("ai_debug|Pat|give|railgun"), "there is no command or bot");

    type("ai_debug|0|give|machinegun");
    type("ai_debug|all|take");
    run_frames(2);
    ck_assert_int_eq(ada->stats[WEAPONS_STAT], 1U << MACHINEGUN);
    ck_assert_int_eq(ada->ammo[RAILGUN], 0);
    ck_assert_int_gt(ada->ammo[MACHINEGUN], 0);
}
END_TEST

START_TEST(the_console_can_stop_a_bot_and_a_player_cannot)
{
    seat_ada();
    type_as_player(person_joins("\\name\\Pat"), "ai_debug|off|movement");
    server.clients[0].steps = 0;
    run_frames(20);
    ck_assert_int_gt(server.clients[0].steps, 0);
    type("ai_debug|off|movement");
    server.clients[0].steps = 0;
    run_frames(20);
    ck_assert_int_eq(server.clients[0].steps, 0);
}
END_TEST

START_TEST(a_players_name_stays_text)
{
    seat_ada();
    const int32_t person = person_joins("\\name\\^2%s%n\x1b[2J\n\t;quit");
    bw_engine_player *record = (void *)(server.data.players + person * server.data.player_stride);
    record->origin = bw_add(bw_engine_player_at(&server.data, 0)->origin, bw_v3(64, 0, 0));
    run_frames(20);
    bw_assert_contains(type("ai_debug|awareness"), "  %s%n?[2J? ;quit  ");
    ck_assert_int_eq(server.queued.length, 0);
}
END_TEST

void add_debug_tests(Suite *suite)
{
    TCase *tests = server_case(suite, "debug");
    tcase_add_test(tests, it_explains_itself_before_there_is_a_bot);
    tcase_add_test(tests, a_weapon_is_written_into_the_record_of_that_bot_alone);
    tcase_add_test(tests, the_console_can_stop_a_bot_and_a_player_cannot);
    tcase_add_test(tests, a_players_name_stays_text);
}
