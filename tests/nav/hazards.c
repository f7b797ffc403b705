/* What moves by itself is timed, and what the map bars is kept out of. */
#include "course.h"

/* A bridge, 128 wide, is the only way between two floors that each have things worth fetching. */
#define BRIDGE                                                                   \
    "boxes:\n- box: [[0, 0, -32], [640, 640, 0]]\n"                              \
    "- box: [[640, 256, -32], [1152, 384, 0]]\n"                                 \
    "- box: [[1152, 0, -32], [1792, 640, 0]]\n"                                  \
    "entities:\n- { classname: info_player_deathmatch, origin: [64, 64, 24] }\n" \
    "- { classname: weapon_rocketlauncher, origin: [128, 500, 24] }\n"           \
    "- { classname: weapon_railgun, origin: [1600, 500, 24] }\n" ARMOUR(1600, 128, 24)

static const struct {
    const char *why, *entities;
} obstacles[] = {
    { "a block that bobs", "- { classname: func_bobbing, height: 80, speed: 4, boxes: [{ box: "
                           "[[832, 240, 82], [960, 400, 210]] }] }\n" },
    { "two, out of step",
      "- { classname: func_bobbing, height: 80, speed: 3, boxes: [{ box: [[700, 240, 82], [800, "
      "400, 210]] }] }\n- { classname: func_bobbing, height: 80, speed: 4, phase: 0.3, boxes: [{ "
      "box: [[960, 240, 82], [1060, 400, 210]] }] }\n" },
    { "a pendulum that hangs in the way",
      "- { classname: func_pendulum, speed: 45, origin: [896, 320, 400], boxes: [{ box: [[864, "
      "260, 4], [928, 380, 400]] }] }\n" },
    { "an arm that sweeps round",
      "- { classname: func_rotating, speed: 60, origin: [896, 500, 40], boxes: [{ box: [[880, 200, "
      "4], [912, 500, 120]] }] }\n" },
    { "a train that crosses",
      "- { classname: func_train, target: a, speed: 200, origin: [896, 0, 4], boxes: [{ box: "
      "[[832, -64, 4], [960, 64, 132]] }] }\n"
      "- { classname: path_corner, targetname: a, target: b, wait: 1, origin: [896, 0, 4] }\n"
      "- { classname: path_corner, targetname: b, target: a, origin: [896, 640, 4] }\n" },
    { "a piston that a timer works",
      "- { classname: func_door, targetname: it, angle: -2, lip: 0, speed: 400, wait: 1, dmg: 500, "
      "spawnflags: 4, boxes: [{ box: [[832, 240, 128], [960, 400, 256]] }] }\n"
      "- { classname: func_timer, target: it, wait: 4, random: 0, spawnflags: 1 }\n" },
};

START_TEST(a_bot_times_what_crosses_its_way)
{
    stage_open((stage_def){
        .seats = 1, .seed = 1, .map = bw_test_format("%s%s", BRIDGE, obstacles[_i].entities) });
    seat_bot(ALICE, "average", 1);
    int32_t crossings = 0;
    for (bool east = false; stage.world->time_ms < 300000; act(BW_TICK_MS)) {
        const float x = self_of(ALICE)->body.origin.x;
        if (east ? x < 640 : x > 1152) {
            east = !east;
            crossings++;
        }
    }
    ck_assert_msg(crossings >= 20, "%s: %d crossings", obstacles[_i].why, crossings);
    ck_assert_msg(count_of(BW_EVENT_DEATH) == 0, "%s: %d deaths in %d crossings", obstacles[_i].why,
                  count_of(BW_EVENT_DEATH), crossings);
}
END_TEST

#define CRUSHER                                                                                    \
    "- { classname: func_bobbing, height: 80, speed: 4, boxes: [{ box: [[-96, -96, 82], [96, 96, " \
    "210]] }] }\n"

START_TEST(an_item_under_a_crusher_is_snatched)
{
    open_hall("", ARMOUR(0, 0, 24) CRUSHER, 1, 1);
    seat_bot(ALICE, "average", (uint64_t)_i);
    act(180000);
    ck_assert_int_ge(count_of(BW_EVENT_PICKUP), 4);
    ck_assert_int_eq(count_of(BW_EVENT_DEATH), 0);
}
END_TEST

START_TEST(a_bot_with_nowhere_to_go_steps_out_from_under)
{
    open_hall("", CRUSHER, 1, 1);
    play(1000);
    stand(ALICE, 10, EAST);
    seat_bot(ALICE, "average", 1)->overrides.off = 1U << BW_SWITCH_GOALS;
    act(10000);
    ck_assert_int_eq(count_of(BW_EVENT_DEATH), 0);
}
END_TEST

#define BARRED(box) "- { box: " box ", made_of: do_not_enter }\n"

START_TEST(an_item_in_a_do_not_enter_brush_is_not_sought)
{
    open_hall(BARRED("[[500, -200, 0], [900, 200, 200]]"), ARMOUR(700, 0, 24), 1, 1);
    seat_bot(ALICE, "average", 1);
    ck_assert(!bw_nav_reaches_spot(seated.nav, 0));
    ck_assert(!fetches_within(120));
}
END_TEST

static const char *const barriers[] = { BARRED("[[-200, -512, 0], [300, 300, 200]]"),
                                        BARRED("[[2, -512, 0], [6, 300, 200]]") };

START_TEST(a_do_not_enter_brush_is_gone_round)
{
    open_hall(barriers[_i], ARMOUR(900, -400, 24), 1, 1);
    put(ALICE, bw_v3(-600, -400, STANDING), EAST);
    seat_bot(ALICE, "average", 1);
    while (count_of(BW_EVENT_PICKUP) == 0) {
        act(BW_TICK_MS);
        const bw_vec3 origin = self_of(ALICE)->body.origin;
        ck_assert(fabsf(origin.x - 4) > 20 || origin.y > 280);
        ck_assert_int_lt(stage.world->time_ms, 15000);
    }
}
END_TEST

START_TEST(a_bot_thrown_into_a_do_not_enter_brush_leaves_it)
{
    open_hall(BARRED("[[-400, -400, 0], [400, 400, 200]]"), ARMOUR(900, 0, 24), 1, 1);
    stand(ALICE, 0, EAST);
    seat_bot(ALICE, "average", 1);
    ck_assert(fetches_within(12));
}
END_TEST

void add_hazard_tests(Suite *suite)
{
    TCase *tests = bot_case(suite, "hazards");
    tcase_add_loop_test(tests, a_bot_times_what_crosses_its_way, 0, BW_COUNT(obstacles));
    tcase_add_loop_test(tests, an_item_under_a_crusher_is_snatched, 0, 3);
    tcase_add_test(tests, a_bot_with_nowhere_to_go_steps_out_from_under);
    tcase_add_test(tests, an_item_in_a_do_not_enter_brush_is_not_sought);
    tcase_add_loop_test(tests, a_do_not_enter_brush_is_gone_round, 0, BW_COUNT(barriers));
    tcase_add_test(tests, a_bot_thrown_into_a_do_not_enter_brush_leaves_it);
}
