/* Players who come and go, and whose commands are as short as a person's. */
#include <stdlib.h>

#include "base/random.h"
#include "stage.h"

enum { GUEST = 2, SHORT_MS = 8 };

static int32_t guest_ms;

static void open_with_room(stage_def def)
{
    def.seats = 2;
    def.empty_seats = 2;
    stage_open(def);
    play(1000);
}

/* The guest's commands arrive between frames, while the others get one a frame. */
static void drive(bw_command command, int32_t duration_ms)
{
    command.duration_ms = SHORT_MS;
    for (int32_t played = 0; played < duration_ms; played += BW_TICK_MS) {
        for (guest_ms += BW_TICK_MS; guest_ms >= SHORT_MS; guest_ms -= SHORT_MS)
            bw_game_command(stage.game, GUEST, &command);
        for (int32_t seat = 0; seat < GUEST; seat++)
            bw_game_command(stage.game, seat, &stage.commands[seat]);
        bw_game_advance(stage.game);
    }
}

static const bw_command running = { .move.forward = BW_FULL_AXIS, .weapon = BW_NONE };
static const bw_command firing = { .attack = true, .weapon = BW_NONE };

START_TEST(a_person_joins_plays_and_leaves_in_mid_match)
{
    open_with_room((stage_def){ 0 });
    ck_assert(!stage.world->players[GUEST].playing);
    bw_game_join(stage.game, GUEST, (bw_player_def){ 0 });
    ck_assert(stage.world->players[GUEST].playing && self_of(GUEST)->alive);

    stand(GUEST, -1000, EAST);
    drive(running, 2000);
    ck_assert_float_eq_tol(self_of(GUEST)->body.velocity.x, 320, 1);
    ck_assert_float_eq_tol(self_of(GUEST)->body.origin.x, -1000 + 2 * 320, 40);

    stand(GUEST, 0, EAST);
    stand(BOB, 400, WEST);
    equip(GUEST, "railgun", 100, 0);
    equip(BOB, NULL, 50, 0);
    drive(firing, 100);
    ck_assert_int_eq(score_of(GUEST), 1);

    bw_game_leave(stage.game, GUEST);
    ck_assert(!stage.world->players[GUEST].playing);
    ck_assert_int_eq(stage.world->drop_count, 1);
    /* Its body no longer stands in the way. */
    stand(ALICE, -200, EAST);
    stage.commands[ALICE].move.forward = BW_FULL_AXIS;
    play(1500);
    ck_assert_float_gt(self_of(ALICE)->body.origin.x, 200);

    bw_game_join(stage.game, GUEST, (bw_player_def){ 0 });
    ck_assert_int_eq(score_of(GUEST), 0);
}
END_TEST

static const struct {
    const char *set;
    int32_t shots;
} rates[] = { { "weapons.plasma.reload=100ms", 40 },
              { "weapons.plasma.reload=130ms", 31 },
              { "weapons.plasma.reload=10ms", 80 } };

START_TEST(short_commands_fire_at_the_rate_of_long_ones)
{
    open_with_room((stage_def){ .set = rates[_i].set });
    bw_game_join(stage.game, GUEST, (bw_player_def){ 0 });
    const int32_t plasma = weapon_named("plasma");
    const int32_t seats[] = { ALICE, GUEST };
    for (int32_t i = 0; i < BW_COUNT(seats); i++) {
        put(seats[i], bw_v3(0, 500 * (float)i, STANDING), EAST);
        equip(seats[i], "plasma", 100, 0);
    }
    stage.commands[ALICE].attack = true;
    drive(firing, 4000);
    for (int32_t i = 0; i < BW_COUNT(seats); i++)
        ck_assert_int_le(
            abs(FULL_AMMO - self_of(seats[i])->inventory.ammo[plasma] - rates[_i].shots), 1);
}
END_TEST

/* The target ran out of the line of fire 150 ms ago. */
static const struct {
    const char *why, *set;
    int32_t lag_ms;
    bool hits;
} lags[] = { { "seen where it is", NULL, 0, false },
             { "seen where it was", NULL, 150, true },
             { "between two frames", NULL, 165, true },
             { "seen before it got there", NULL, 250, false },
             { "past the limit", "rules.combat.lag_limit=50ms", 150, false },
             { "held to the limit", "rules.combat.lag_limit=150ms", 900, true } };

START_TEST(a_shot_is_tested_against_where_the_target_was_seen)
{
    open_with_room((stage_def){ .set = lags[_i].set });
    bw_game_join(stage.game, GUEST, (bw_player_def){ 0 });
    stand(GUEST, 0, EAST);
    equip(GUEST, "railgun", 100, 0);
    put(BOB, bw_v3(500, -400, STANDING), NORTH);
    stage.commands[BOB].move.forward = BW_FULL_AXIS;
    const bw_command waiting = { .weapon = BW_NONE };
    while (self_of(BOB)->body.origin.y < -8)
        drive(waiting, BW_TICK_MS);
    drive(waiting, 150);
    const bw_vec3 before = self_of(BOB)->body.origin;
    bw_game_command(stage.game, GUEST,
                    &(bw_command){ .attack = true,
                                   .weapon = BW_NONE,
                                   .duration_ms = SHORT_MS,
                                   .lag_ms = lags[_i].lag_ms });
    ck_assert_int_eq(count_of(BW_EVENT_SHOT), 1);
    ck_assert_msg((damage_to(BOB) > 0) == lags[_i].hits, "%s", lags[_i].why);
    ck_assert_float_eq(self_of(BOB)->body.origin.y, before.y);
}
END_TEST

START_TEST(a_leaver_takes_its_shots_along)
{
    open_with_room((stage_def){ 0 });
    bw_game_join(stage.game, GUEST, (bw_player_def){ 0 });
    stand(GUEST, 0, EAST);
    stand(BOB, 1500, WEST);
    equip(GUEST, "rocket", 100, 0);
    drive(firing, 100);
    ck_assert_int_eq(stage.world->missile_count, 1);
    bw_game_leave(stage.game, GUEST);
    play(3000);
    ck_assert_int_eq(damage_to(BOB), 0);
}
END_TEST

START_TEST(a_joiner_takes_the_smaller_side_and_a_team_keeps_its_points)
{
    static const bw_team teams[] = { BW_TEAM_RED, BW_TEAM_RED };
    open_with_room((stage_def){ .mode = bw_mode_named("tdm"), .teams = teams });
    bw_game_join(stage.game, GUEST, (bw_player_def){ 0 });
    ck_assert_int_eq(stage.world->players[GUEST].team, BW_TEAM_BLUE);
    stand(GUEST, 0, EAST);
    stand(BOB, 400, WEST);
    equip(GUEST, "railgun", 100, 0);
    equip(BOB, NULL, 50, 0);
    drive(firing, 100);
    bw_game_join(stage.game, GUEST, (bw_player_def){ .team = BW_TEAM_RED });
    ck_assert_int_eq(stage.world->players[GUEST].team, BW_TEAM_RED);
    ck_assert_int_eq(bw_game_team_score(stage.game, BW_TEAM_BLUE), 1);
    ck_assert_int_eq(bw_game_team_score(stage.game, BW_TEAM_RED), 0);
}
END_TEST

START_TEST(a_spectator_flies_through_players_and_takes_nothing)
{
    open_with_room(
        (stage_def){ .entities = "- { classname: weapon_railgun, origin: [200, 0, 24] }" });
    bw_game_join(stage.game, GUEST, (bw_player_def){ .spectates = true });
    put(GUEST, bw_v3(0, 0, 40), EAST);
    stand(BOB, 400, WEST);
    drive(running, 2000);
    ck_assert_float_gt(self_of(GUEST)->body.origin.x, 700);
    ck_assert_float_eq(self_of(GUEST)->body.origin.z, 40);
    ck_assert(!stage.world->players[GUEST].playing);
    ck_assert_int_eq(count_of(BW_EVENT_PICKUP), 0);
}
END_TEST

START_TEST(bot_clip_stops_only_bots)
{
    const bool is_bot = _i;
    open_with_room(
        (stage_def){ .boxes = "- { box: [[100, -500, 0], [120, 500, 200]], made_of: bot_clip }" });
    bw_game_join(stage.game, GUEST, (bw_player_def){ .is_bot = is_bot });
    stand(GUEST, 0, EAST);
    drive(running, 1000);
    ck_assert((self_of(GUEST)->body.origin.x < 100) == is_bot);
}
END_TEST

START_TEST(each_spawns_only_where_it_may)
{
    const bool is_bot = _i;
    stage_open((stage_def){
        .seats = 1,
        .map = "boxes:\n- room: [[-500, -500, 0], [500, 500, 200]]\nentities:\n"
               "- { classname: info_player_deathmatch, origin: [-300, 0, 24], nobots: 1 }\n"
               "- { classname: info_player_deathmatch, origin: [300, 0, 24], nohumans: 1 }\n" });
    for (int32_t life = 0; life < 10; life++) {
        bw_game_join(stage.game, ALICE, (bw_player_def){ .is_bot = is_bot });
        ck_assert((self_of(ALICE)->body.origin.x > 0) == is_bot);
    }
}
END_TEST

START_TEST(nothing_outlasts_its_owner_whoever_comes_and_goes)
{
    enum { SEATS = 4 };
    static const char *const modes[] = { "ffa", "tdm", "ctf" };
    bw_random random = bw_random_seeded(16, (uint64_t)_i);
    open_with_room(
        (stage_def){ .mode = bw_mode_named(modes[_i % BW_COUNT(modes)]),
                     .entities = "- { classname: team_CTF_redflag, origin: [100, -1900, 24] }\n"
                                 "- { classname: team_CTF_blueflag, origin: [500, -1900, 24] }" });
    for (int32_t round = 0; round < 300; round++) {
        const int32_t seat = bw_random_below(&random, SEATS);
        const int32_t what = bw_random_below(&random, 6);
        if (what == 0)
            bw_game_leave(stage.game, seat);
        else if (what < 3)
            bw_game_join(stage.game, seat, (bw_player_def){ .spectates = what == 1 });
        if (self_of(seat)->alive)
            equip(seat, "rocket", 60, 0);
        stage.commands[seat] = (bw_command){
            .move = { { 80, bw_random_between(&random, -180, 180) }, BW_FULL_AXIS, 0, 0 },
            .attack = what > 3,
            .weapon = BW_NONE
        };
        play(200);
        for (int32_t i = 0; i < stage.world->missile_count; i++)
            ck_assert(stage.world->players[stage.world->missiles[i].owner].playing);
        for (int32_t side = 0; stage.world->flags && side < 2; side++)
            ck_assert(stage.world->flags[side].state != BW_FLAG_CARRIED ||
                      self_of(stage.world->flags[side].carrier)->alive);
    }
    ck_assert_int_gt(count_of(BW_EVENT_DEATH), 0);
}
END_TEST

void add_seat_tests(Suite *suite)
{
    TCase *tests = stage_case(suite, "seats");
    tcase_add_test(tests, a_person_joins_plays_and_leaves_in_mid_match);
    tcase_add_loop_test(tests, short_commands_fire_at_the_rate_of_long_ones, 0, BW_COUNT(rates));
    tcase_add_loop_test(tests, a_shot_is_tested_against_where_the_target_was_seen, 0,
                        BW_COUNT(lags));
    tcase_add_test(tests, a_leaver_takes_its_shots_along);
    tcase_add_test(tests, a_joiner_takes_the_smaller_side_and_a_team_keeps_its_points);
    tcase_add_test(tests, a_spectator_flies_through_players_and_takes_nothing);
    tcase_add_loop_test(tests, bot_clip_stops_only_bots, 0, 2);
    tcase_add_loop_test(tests, each_spawns_only_where_it_may, 0, 2);
    tcase_add_loop_test(tests, nothing_outlasts_its_owner_whoever_comes_and_goes, 0, 6);
}
