/* Who is seated: from one level to the next, and as people come and go. */
#include "base/random.h"
#include "server.h"
#include "world/map/level.h"

static const level_change changes[] = { MAP, MAP_RESTART, DEVMAP };

START_TEST(bots_keep_who_they_are_on_a_server_with_a_password)
{
    set_cvar("g_gametype", "3");
    set_cvar("g_password", "secret");
    load_level(MAP);
    type("bw_addbot|pro|Ada|blue");
    type("bw_addbot|novice");
    type("bw_addbot|casual|red");
    await("navigation is ready");
    run_frames(3);
    const bw_engine_text before = server.clients[1].userinfo;
    const char *model = userinfo_value(1, "model");
    ck_assert_ptr_null(strstr(before.chars, "secret"));
    set_cvar("g_password", "changed");
    load_level(changes[_i]);
    await("navigation is ready");
    run_frames(6);
    ck_assert_msg(!strstr(console(), "game: 2(0 0 1)"), "handed to the stock AI");
    bw_assert_contains(type("bw_status"), "0 Ada              pro          blue");
    bw_assert_contains(console(), "1 Anvil            novice       red");
    bw_assert_contains(console(), "2 Bramble          casual       red");
    ck_assert_str_eq(userinfo_value(1, "model"), model);
    ck_assert(bw_engine_entity_at(&server.data, 1)->server_flags & BW_SERVER_BOT);
}
END_TEST

START_TEST(a_stock_bot_stays_the_games)
{
    server.clients[0] =
        (client){ .is_taken = true, .is_bot = true, .userinfo = { "\\name\\Grunt" } };
    load_level(MAP);
    bw_assert_contains(console(), "game: 2(0 0 1)");
    type("bw_kick|all");
    run_frames(2);
    ck_assert(server.clients[0].is_taken);
    ck_assert_int_eq(server.clients[0].moves, 0);
}
END_TEST

START_TEST(a_refusal_by_the_game_frees_the_slot)
{
    set_cvar("g_password", "a\\b");
    load_level(MAP);
    bw_assert_contains(type("bw_addbot|pro|Ada"), "the game refused Ada: Invalid password");
    ck_assert_int_eq(count_bots(), 0);
}
END_TEST

static const struct {
    const char *cvar, *bad, *good, *message;
    size_t map_size;
} unplayable[] = { { "g_gametype", "13", "0", "do not play game type 13", 0 },
                   { "mapname", "other", "yard", "cannot find maps/other.bsp", 0 },
                   { "mapname", "yard", "yard", "the bots sit this map out", 40 } };

START_TEST(bots_sit_out_what_they_cannot_play_and_come_back)
{
    load_level(MAP);
    type("bw_addbot|pro|Ada");
    const size_t whole = server.map.size;
    server.map.size = unplayable[_i].map_size ? unplayable[_i].map_size : whole;
    set_cvar(unplayable[_i].cvar, unplayable[_i].bad);
    load_level(MAP);
    await(unplayable[_i].message);
    bw_assert_contains(type("bw_addbot|novice|Bea"), "on the next map");
    ck_assert_int_eq(count_bots(), 0);
    server.map.size = whole;
    set_cvar(unplayable[_i].cvar, unplayable[_i].good);
    load_level(MAP);
    await("Ada (pro) takes slot 0");
    await("Bea (novice) takes slot 1");
    load_level(MAP);
    bw_assert_contains(type("bw_status"), "2 seated, 0 waiting");
}
END_TEST

START_TEST(fill_deals_out_its_presets_and_leaves_added_bots_alone)
{
    set_cvar("bw_fill", "5");
    set_cvar("bw_fill_skill", "pro, Novice,pro");
    load_level(MAP);
    run_frames(10);
    static const char *const dealt[] = { "pro", "novice", "pro", "pro", "novice", "" };
    for (int32_t slot = 0; slot < BW_COUNT(dealt); slot++)
        ck_assert_str_eq(userinfo_value(slot, "bw_preset"), dealt[slot]);
    type("bw_addbot|expert|Ada");
    load_level(MAP);
    set_cvar("bw_fill", "0");
    run_frames(10);
    ck_assert_int_eq(count_bots(), 1);
    ck_assert_str_eq(userinfo_value(5, "name"), "Ada");
}
END_TEST

START_TEST(fill_never_keeps_a_person_out)
{
    const int32_t reserved = _i * 2;
    bw_random random = bw_random_seeded(5, (uint64_t)_i);
    set_cvar("sv_privateClients", bw_test_format("%d", reserved));
    load_level(MAP);
    int32_t people = 0;
    for (int round = 0; round < 200; round++) {
        const int32_t target = bw_random_below(&random, SERVER_SLOTS + 3);
        set_cvar("bw_fill", bw_test_format("%d", target));
        run_frames(30);
        const int32_t wanted = bw_imax(bw_imin(target, SERVER_SLOTS - 1) - people, 0);
        if (reserved == 0)
            ck_assert_int_eq(count_bots(), wanted);
        const int32_t slot = bw_random_below(&random, SERVER_SLOTS);
        if (server.clients[slot].is_taken && !server.clients[slot].is_bot) {
            drop(slot);
            people--;
        } else if (people < SERVER_SLOTS - reserved) {
            ck_assert_int_ne(person_joins("\\name\\Pat"), BW_NONE);
            people++;
        }
        bw_text_free(&server.console);
    }
}
END_TEST

static int32_t count_on(bw_team team)
{
    int32_t count = 0;
    for (int32_t slot = 0; slot < SERVER_SLOTS; slot++)
        count += server.clients[slot].is_taken &&
                 bw_engine_player_at(&server.data, slot)->team == (int32_t)team;
    return count;
}

START_TEST(fill_keeps_the_sides_even_wherever_people_go)
{
    bw_random random = bw_random_seeded(6, (uint64_t)_i);
    set_cvar("g_gametype", "3");
    set_cvar("bw_fill", "6");
    load_level(MAP);
    await("navigation is ready");
    for (int32_t people = 0; people < 3; people++) {
        run_frames(20);
        const int32_t slot = person_joins("\\name\\Pat");
        run_frames(20);
        type_as_player(slot, bw_random_below(&random, 2) ? "team|red" : "team|blue");
        run_frames(60);
        ck_assert_int_eq(count_on(BW_TEAM_RED), 3);
        ck_assert_int_eq(count_on(BW_TEAM_BLUE), 3);
    }
}
END_TEST

static const struct {
    const char *fill, *skill, *message;
} bad_fills[] = { { "many", "pro", "bw_fill is \"many\"" },
                  { "-1", "pro", "from 0 to 64" },
                  { "2", "pro,prp", "bw_fill_skill: unknown skill" } };

START_TEST(a_bad_fill_is_explained_once)
{
    set_cvar("bw_fill", bad_fills[_i].fill);
    set_cvar("bw_fill_skill", bad_fills[_i].skill);
    load_level(MAP);
    run_frames(100);
    bw_assert_contains(console(), bad_fills[_i].message);
    ck_assert_ptr_null(strstr(strstr(console(), "cannot fill") + 1, "cannot fill"));
    ck_assert_int_eq(count_bots(), 0);
}
END_TEST

void add_roster_tests(Suite *suite)
{
    TCase *tests = server_case(suite, "roster");
    BW_TEST_ROWS(tests, bots_keep_who_they_are_on_a_server_with_a_password, changes);
    tcase_add_test(tests, a_stock_bot_stays_the_games);
    tcase_add_test(tests, a_refusal_by_the_game_frees_the_slot);
    BW_TEST_ROWS(tests, bots_sit_out_what_they_cannot_play_and_come_back, unplayable);
    tcase_add_test(tests, fill_deals_out_its_presets_and_leaves_added_bots_alone);
    tcase_add_loop_test(tests, fill_never_keeps_a_person_out, 0, 2);
    tcase_add_loop_test(tests, fill_keeps_the_sides_even_wherever_people_go, 0, 4);
    BW_TEST_ROWS(tests, a_bad_fill_is_explained_once, bad_fills);
}
