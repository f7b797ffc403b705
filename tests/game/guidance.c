/* Guided missiles. Alice fires one at Bob. */
#include "stage.h"

#define ROCK "boxes:\n- box: [[-2100, -2100, -600], [2100, 2100, 1100]]\n"
#define CUT(x0, y0, z0, x1, y1, z1) \
    "- cut: [[" #x0 ", " #y0 ", " #z0 "], [" #x1 ", " #y1 ", " #z1 "]]\n"
#define SPAWNS                                                                 \
    "entities:\n- { classname: info_player_deathmatch, origin: [0, 0, 24] }\n" \
    "- { classname: info_player_deathmatch, origin: [100, 0, 24] }\n"

static void guide(const char *guidance, const char *set)
{
    stage_retable(bw_test_tables(bw_test_format("weapons.rocket.guidance=%s", guidance),
                                 "weapons.rocket.speed=480", "weapons.rocket.splash_damage=0",
                                 "weapons.rocket.steering.cone=80", "weapons.rocket.fuse=20s", set,
                                 NULL));
}

static void launch(bw_vec3 bob)
{
    put(BOB, bw_raised(bob, STANDING), WEST);
    stand(ALICE, 0, EAST);
    equip(ALICE, "rocket", TOUGH, 0);
    equip(BOB, NULL, TOUGH, 0);
    fire(ALICE);
}

static bool lands(void)
{
    play_until(BW_EVENT_BURST);
    return damage_to(BOB) > 0;
}

static const struct {
    const char *guidance;
    bool hides, lands;
} corners[] = { { "none", false, false },
                { "homing", false, true },
                { "homing", true, false },
                { "seeker", false, true },
                { "seeker", true, true } };

START_TEST(stepping_round_a_corner_loses_a_homing_missile_but_not_a_seeker)
{
    stage_open((stage_def){ .map = ROCK CUT(-64, -96, 0, 1400, 96, 160)
                                CUT(1208, 96, 0, 1400, 900, 160) SPAWNS,
                            .seats = 2 });
    guide(corners[_i].guidance, "weapons.rocket.steering.cone=45");
    launch(bw_v3(1300, 60, 0));
    stage.commands[BOB].move.view.yaw = NORTH;
    stage.commands[BOB].move.forward = corners[_i].hides ? 127 : 0;
    ck_assert_int_eq(lands(), corners[_i].lands);
}
END_TEST

static const struct {
    const char *why, *map;
    bw_vec3 bob;
} courses[] = {
    { "six bends",
      ROCK CUT(-64, -64, 0, 500, 64, 128) CUT(372, 0, 0, 500, 450, 128)
          CUT(372, 322, 0, 900, 450, 128) CUT(772, -300, 0, 900, 450, 128)
              CUT(772, -300, 0, 1300, -172, 128) CUT(1172, -300, 0, 1300, 200, 128)
                  CUT(1172, 72, 0, 1800, 200, 128) SPAWNS,
      { 1700, 136, 0 } },
    { "up a shaft",
      ROCK CUT(-64, -64, 0, 700, 64, 128) CUT(540, -64, 0, 700, 64, 528)
          CUT(540, -64, 400, 1400, 64, 528) SPAWNS,
      { 1300, 0, 400 } },
    { "down a shaft and round a bend",
      ROCK CUT(-64, -64, 0, 700, 64, 128) CUT(540, -64, -400, 700, 64, 128)
          CUT(540, -64, -400, 1200, 64, -272) CUT(1072, -64, -400, 1200, 600, -272) SPAWNS,
      { 1136, 500, -400 } },
};

START_TEST(a_seeker_flies_winding_corridors_and_changes_floors)
{
    stage_open((stage_def){ .map = courses[_i].map, .seats = 2 });
    guide("seeker", NULL);
    launch(courses[_i].bob);
    ck_assert_msg(lands(), "%s: it burst at %g %g %g", courses[_i].why,
                  nth(BW_EVENT_BURST, 0).origin.x, nth(BW_EVENT_BURST, 0).origin.y,
                  nth(BW_EVENT_BURST, 0).origin.z);
}
END_TEST

/* The alcove opens toward Alice, and Bob stands behind its back wall. */
START_TEST(only_a_varying_demand_for_space_frees_a_seeker_from_an_alcove)
{
    const bool varies = _i;
    stage_open((stage_def){ .boxes = "- box: [[500, -232, 0], [932, 232, 1024]]\n"
                                     "- cut: [[500, -200, 0], [900, 200, 1024]]",
                            .seats = 2 });
    guide("seeker", varies ? NULL : "weapons.rocket.seeking.growth=0");
    launch(bw_v3(1300, 0, 0));
    const bw_box alcove = { { 500, -200, 0 }, { 900, 200, 1024 } };
    play(1400);
    ck_assert(bw_box_holds(alcove, stage.world->missiles[0].flight.origin));
    ck_assert_int_eq(lands(), varies);
    if (!varies) {
        ck_assert(bw_box_holds(alcove, nth(BW_EVENT_BURST, 0).origin));
        ck_assert_int_ge(stage.world->time_ms, 20000);
    }
}
END_TEST

START_TEST(a_guided_missile_passes_a_team_mate_for_an_enemy)
{
    stage_open((stage_def){ .mode = bw_mode_named("tdm") });
    guide(_i ? "seeker" : "homing", NULL);
    put(CAROL, bw_v3(900, -60, STANDING), WEST);
    launch(bw_v3(900, 500, 0));
    ck_assert(lands());
}
END_TEST

START_TEST(a_seeker_keeps_its_lock_when_another_enemy_comes_nearer)
{
    stage_open((stage_def){ 0 });
    guide("seeker", NULL);
    launch(bw_v3(900, 700, 0));
    put(CAROL, bw_v3(600, 0, STANDING), WEST);
    ck_assert(lands());
}
END_TEST

static const struct {
    const char *before, *after;
    bool lands;
} reloads[] = { { "seeker", "seeker", true },
                { "seeker", "homing", true },
                { "none", "seeker", true },
                { "seeker", "none", false } };

START_TEST(a_missile_in_flight_takes_up_reloaded_guidance)
{
    stage_open((stage_def){ .seats = 2 });
    guide(reloads[_i].before, NULL);
    launch(bw_v3(1200, 600, 0));
    guide(reloads[_i].after, "weapons.rocket.seeking.most_space=200");
    ck_assert_int_eq(lands(), reloads[_i].lands);
}
END_TEST

static const struct {
    const char *sets[2], *reason;
} impossible[] = {
    { { "weapons.railgun.guidance=homing", "weapons.railgun.kind=instant" },
      "only a projectile can steer" },
    { { "weapons.grenade.guidance=homing", "weapons.grenade.gravity=1" }, "cannot fall" },
    { { "weapons.rocket.guidance=seeker", "weapons.rocket.seeking.least_space=2000" },
      "is more than seeking.most_space" },
    { { "weapons.rocket.guidance=seeker", "weapons.rocket.steering.turn_rate=10" },
      "needs 5157 units to turn in" },
};

START_TEST(impossible_guidance_is_refused_with_the_reason)
{
    const bw_tables_def def = { bw_test_source("data"), .sets = impossible[_i].sets,
                                .set_count = 2 };
    bw_diagnostics problems = { 0 };
    bw_tables *tables;
    ck_assert(!bw_tables_load(&def, &tables, &problems));
    bw_assert_contains(problems.list.items[0].message, impossible[_i].reason);
    bw_diagnostics_free(&problems);
}
END_TEST

START_TEST(a_seeker_opens_a_door_only_if_its_file_says_so)
{
    stage_open((stage_def){ .map = ROCK CUT(-64, -96, 0, 1400, 96, 160) SPAWNS
                            "- { classname: func_door, angle: -1, boxes: [{ box: [[600, -96, 0], "
                            "[616, 96, 160]] }] }\n",
                            .seats = 2 });
    guide("seeker", _i ? "weapons.rocket.seeking.opens_doors=yes" : NULL);
    launch(bw_v3(1200, 0, 0));
    ck_assert_int_eq(lands(), _i);
}
END_TEST

void add_guidance_tests(Suite *suite)
{
    TCase *tcase = stage_case(suite, "guidance");
    BW_TEST_ROWS(tcase, stepping_round_a_corner_loses_a_homing_missile_but_not_a_seeker, corners);
    BW_TEST_ROWS(tcase, a_seeker_flies_winding_corridors_and_changes_floors, courses);
    tcase_add_loop_test(tcase, only_a_varying_demand_for_space_frees_a_seeker_from_an_alcove, 0, 2);
    tcase_add_loop_test(tcase, a_guided_missile_passes_a_team_mate_for_an_enemy, 0, 2);
    tcase_add_loop_test(tcase, a_seeker_opens_a_door_only_if_its_file_says_so, 0, 2);
    tcase_add_test(tcase, a_seeker_keeps_its_lock_when_another_enemy_comes_nearer);
    BW_TEST_ROWS(tcase, a_missile_in_flight_takes_up_reloaded_guidance, reloads);
    BW_TEST_ROWS(tcase, impossible_guidance_is_refused_with_the_reason, impossible);
}
