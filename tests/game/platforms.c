/* The movers that nobody sets off, and what a map does to a player besides moving them. */
#include "stage.h"

#define DECK "boxes: [{ box: [[-128, -128, 100], [128, 128, 116]] }]"
#define UNDERFOOT "boxes: [{ box: [[-32, -32, 0], [32, 32, 8]] }]"
#define SWITCH "- { classname: trigger_multiple, target: a, wait: -1, " UNDERFOOT " }\n"
#define TRAIN(boxes)                                                                      \
    "- { classname: func_train, origin: [0, 0, 0], target: a, " boxes " }\n"              \
    "- { classname: path_corner, targetname: a, target: b, origin: [0, 0, 0] }\n"         \
    "- { classname: path_corner, targetname: b, target: a, origin: [400, 0, 0], wait: 2," \
    " speed: 400 }"

static const struct {
    const char *entities;
    int32_t duration_ms;
    bw_vec3 end;
} rides[] = {
    { "- { classname: func_bobbing, height: 40, " DECK " }", 1000, { 64, 0, 156 } },
    { "- { classname: func_bobbing, height: 40, spawnflags: 2, " DECK " }",
      3000,
      { 64, -40, 116 } },
    { "- { classname: func_rotating, origin: [0, 0, 0], speed: 90, " DECK " }",
      1000,
      { 0, 64, 116 } },
    { TRAIN(DECK), 2000, { 264, 0, 116 } },
    { TRAIN(DECK), 5900, { 464, 0, 116 } },
    { TRAIN(DECK), 6500, { 264, 0, 116 } },
};

START_TEST(a_rider_is_carried_and_gains_no_speed)
{
    stage_open((stage_def){ .entities = rides[_i].entities });
    put(ALICE, bw_v3(64, 0, 116 + STANDING), EAST);
    play(rides[_i].duration_ms);
    const bw_body *body = &self_of(ALICE)->body;
    ck_assert_float_lt(bw_distance(body->origin, bw_raised(rides[_i].end, STANDING)), 1);
    ck_assert_float_lt(bw_length(body->velocity), 1);
}
END_TEST

START_TEST(a_bobbing_platform_kills_what_it_cannot_push)
{
    stage_open((stage_def){ .entities = "- { classname: func_bobbing, height: 90, " DECK " }" });
    stand(ALICE, 0, EAST);
    play(3000);
    ck_assert_int_eq(nth(BW_EVENT_DEATH, 0).cause, BW_CAUSE_CRUSHER);
    ck_assert_float_eq_tol(stage.world->movers[0].origin.z, -90, 0.01F);
}
END_TEST

START_TEST(a_blocked_train_waits_and_does_no_harm)
{
    stage_open((stage_def){ .boxes = "- box: [[200, -200, 0], [216, 200, 128]]",
                            .entities = TRAIN("boxes: [{ box: [[-16, -64, 0], [0, 64, 64]] }]") });
    stand(ALICE, 100, EAST);
    play(3000);
    ck_assert_float_eq_tol(stage.world->movers[0].origin.x, 170, 6);
    ck_assert_int_eq(damage_to(ALICE), 0);
    stand(ALICE, -500, EAST);
    play(3000);
    ck_assert_float_eq_tol(stage.world->movers[0].origin.x, 400, 0.01F);
}
END_TEST

START_TEST(a_door_with_no_damage_gives_way_without_hurting)
{
    stage_open((stage_def){ .entities = SWITCH "- { classname: func_door, targetname: a, dmg: 0,"
                                               " angle: -2, lip: -82, " DECK " }" });
    stand(ALICE, 0, EAST);
    play(200);
    ck_assert_float_lt(stage.world->movers[0].origin.z, 0);
    play(300);
    ck_assert_float_eq(stage.world->movers[0].origin.z, 0);
    ck_assert_int_eq(damage_to(ALICE), 0);
}
END_TEST

START_TEST(a_spawn_point_hands_out_its_gift)
{
    stage_open((stage_def){
        .seats = 1,
        .map = "boxes: [{ box: [[-512, -512, -16], [512, 512, 0]] }]\nentities:\n"
               "- { classname: info_player_start, origin: [0, 0, 24], target: a }\n"
               "- { classname: target_give, targetname: a, target: b }\n"
               "- { classname: weapon_shotgun, targetname: b, origin: [300, 0, 24] }\n" });
    play(1000);
    ck_assert(self_of(ALICE)->inventory.holds[weapon_named("shotgun")]);
    ck_assert(!stage.world->stocked[0]);
}
END_TEST

START_TEST(a_shooter_fires_at_its_target)
{
    stage_open(
        (stage_def){ .entities = SWITCH
                     "- { classname: shooter_rocket, targetname: a, target: b,"
                     " origin: [600, 0, 300] }\n"
                     "- { classname: target_position, targetname: b, origin: [900, 0, 0] }" });
    stand(BOB, 900, EAST);
    stand(ALICE, 0, EAST);
    play(1000);
    ck_assert_int_ge(damage_to(BOB), 80);
    ck_assert_int_eq(damage_to(ALICE), 0);
}
END_TEST

START_TEST(a_trigger_takes_powerups_away)
{
    stage_open(
        (stage_def){ .entities = SWITCH "- { classname: target_remove_powerups, targetname: a }" });
    const int32_t *until_ms = self_of(ALICE)->inventory.powerup_until_ms;
    ck_assert(give(ALICE, "quad"));
    ck_assert_int_gt(until_ms[BW_POWERUP_QUAD], 0);
    stand(ALICE, 0, EAST);
    play(2 * BW_TICK_MS);
    ck_assert_int_eq(until_ms[BW_POWERUP_QUAD], 0);
}
END_TEST

START_TEST(a_trigger_switches_on_a_slow_hurt_zone)
{
    stage_open((stage_def){ .entities =
                                SWITCH "- { classname: trigger_hurt, targetname: a, spawnflags: 17,"
                                       " boxes: [{ box: [[400, -64, 0], [600, 64, 64]] }] }" });
    stand(BOB, 500, EAST);
    play(1000);
    ck_assert_int_eq(damage_to(BOB), 0);
    stand(ALICE, 0, EAST);
    play(2500);
    ck_assert_int_eq(damage_to(BOB), 15);
}
END_TEST

START_TEST(a_maps_own_gravity_doubles_a_jump)
{
    stage_open((stage_def){
        .seats = 1,
        .map = bw_test_format("gravity: %d\nboxes: [{ box: [[-512, -512, -16], [512, 512, 0]] }]\n"
                              "entities: [{ classname: info_player_start, origin: [0, 0, 24] }]",
                              _i ? 400 : 800) });
    stand(ALICE, 0, EAST);
    stage.commands[ALICE].move.up = BW_FULL_AXIS;
    play(_i ? 700 : 350);
    ck_assert_float_eq_tol(self_of(ALICE)->body.origin.z - STANDING, _i ? 91 : 45.5F, 1);
}
END_TEST

void add_platform_tests(Suite *suite)
{
    TCase *tcase = stage_case(suite, "platforms");
    BW_TEST_ROWS(tcase, a_rider_is_carried_and_gains_no_speed, rides);
    tcase_add_test(tcase, a_bobbing_platform_kills_what_it_cannot_push);
    tcase_add_test(tcase, a_blocked_train_waits_and_does_no_harm);
    tcase_add_test(tcase, a_door_with_no_damage_gives_way_without_hurting);
    tcase_add_test(tcase, a_spawn_point_hands_out_its_gift);
    tcase_add_test(tcase, a_shooter_fires_at_its_target);
    tcase_add_test(tcase, a_trigger_takes_powerups_away);
    tcase_add_test(tcase, a_trigger_switches_on_a_slow_hurt_zone);
    tcase_add_loop_test(tcase, a_maps_own_gravity_doubles_a_jump, 0, 2);
}
