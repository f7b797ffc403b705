/* Bots in the modes with rounds. */
#include "../bots.h"

enum { SEATS = 6 };

static void open_rounds(const char *mode, const char *set)
{
    stage_open((stage_def){
        .mode = bw_mode_named(mode),
        .seats = SEATS,
        .set = set,
        .entities = "- { classname: info_player_deathmatch, origin: [-1900, 1900, 24] }\n"
                    "- { classname: info_player_deathmatch, origin: [1900, 1900, 24] }\n"
                    "- { classname: info_player_deathmatch, origin: [-1900, 0, 24] }\n" });
}

static void give_up(int32_t seat)
{
    bw_game_command(stage.game, seat, &(bw_command){ .suicide = true, .duration_ms = 1 });
}

START_TEST(a_scattered_team_gathers)
{
    open_rounds("elimination", NULL);
    for (int32_t seat = 0; seat < SEATS; seat += 2) {
        put(seat, bw_v3(900 * (float)seat - 1800, 1000, STANDING), EAST);
        seat_bot(seat, "expert", (uint64_t)seat)->overrides.off = 1U << BW_SWITCH_ENEMY_CHOICE;
    }
    act(29000);
    for (int32_t seat = 2; seat < SEATS; seat += 2)
        ck_assert_float_lt(bw_distance(self_of(0)->body.origin, self_of(seat)->body.origin), 1300);
}
END_TEST

START_TEST(a_hurt_bot_hides_until_one_enemy_is_left)
{
    open_rounds("lms", NULL);
    const bw_bot *bot = seat_bot(ALICE, "expert", 1);
    act(7000);
    equip(ALICE, "machinegun", 5, 0);
    act(2000);
    ck_assert_int_eq(bot->goal.kind, BW_GOAL_RETREAT);
    for (int32_t seat = 2; seat < SEATS; seat++)
        give_up(seat);
    act(2000);
    ck_assert_int_ne(bot->goal.kind, BW_GOAL_RETREAT);
}
END_TEST

START_TEST(waiting_for_a_round_is_not_being_stuck)
{
    open_rounds("elimination", "rules.rounds.pause=90s");
    const bw_bot *bot = seat_bot(ALICE, "expert", 1);
    seated.stands_still[ALICE] = true;
    while (stage.world->time_ms < 90000) {
        act(BW_TICK_MS);
        ck_assert(!bot->stall.escaping && !bot->command.attack);
    }
    ck_assert_int_eq(count_of(BW_EVENT_DEATH), 0);
}
END_TEST

void add_round_plan_tests(Suite *suite)
{
    TCase *tcase = bot_case(suite, "rounds");
    tcase_add_test(tcase, a_scattered_team_gathers);
    tcase_add_test(tcase, a_hurt_bot_hides_until_one_enemy_is_left);
    tcase_add_test(tcase, waiting_for_a_round_is_not_being_stuck);
}
