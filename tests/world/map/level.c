/* What a map's entities become. */
#include "../world.h"
#include "base/text.h"

#define SLAB "boxes: [{ box: [[100, 0, 0], [116, 128, 96]] }]"

static bw_map *map;
static bw_level *level;

static void set_out(const char *entities, const bw_mode *mode)
{
    map = map_of(bw_test_format(FLOOR SPAWN "%s", entities));
    bw_error err;
    if (!bw_level_create(map, mode, &level, &err))
        ck_abort_msg("%s", err.message);
}

static void clear_away(void)
{
    bw_level_destroy(level);
    bw_map_destroy(map);
    level = NULL;
    map = NULL;
}

static void assert_only_target(bw_targets targets, bw_target_kind kind, int32_t index)
{
    ck_assert_int_eq(targets.count, 1);
    ck_assert_int_eq(targets.items[0].kind, kind);
    ck_assert_int_eq(targets.items[0].index, index);
}

START_TEST(items_drop_hang_ride_or_are_left_out)
{
    set_out("- { classname: item_quad, origin: [0, 0, 300], wait: 7.9, count: 3, team: a }\n"
            "- { classname: item_haste, origin: [0, 0, 300], spawnflags: 1, wait: -1, team: a }\n"
            "- { classname: item_regen, origin: [0, 0, 10] }\n"
            "- { classname: item_health, origin: [108, 64, 200] }\n"
            "- { classname: func_door, " SLAB " }\n",
            bw_mode_named("ffa"));
    assert_near(level->spawns[0].pose.origin, bw_v3(0, 0, 33), 0);
    ck_assert_int_eq(level->spot_count, 3);
    const bw_spot *spots = level->spots;
    assert_near(spots[0].origin, bw_v3(0, 0, 15.125F), 0.01F);
    ck_assert(spots[0].wait_ms == 7000 && spots[0].count == 3 && spots[0].carrier == BW_NONE);
    assert_near(spots[1].origin, bw_v3(0, 0, 300), 0);
    ck_assert(spots[1].wait_ms < 0 && spots[1].group == 0);
    ck_assert(spots[2].carrier == 0 && spots[2].group == BW_NONE);
    ck_assert_int_eq(level->buried_count, 1);
    ck_assert_str_eq(level->buried[0].classname, "item_regen");
}
END_TEST

static const struct {
    const char *keys;
    const char *kept; /**< In ffa, duel, tdm and ctf. */
} filters[] = {
    { "classname: item_quad, notfree: 1", "0011" },
    { "classname: item_quad, notteam: 1", "1100" },
    { "classname: item_quad, gametype: tournament ctf", "0101" },
    { "classname: item_quad, '!gametype': team", "1101" },
    { "classname: team_CTF_redflag", "0001" },
};

START_TEST(modes_choose_their_entities)
{
    for (int mode = 0; filters[_i].kept[mode]; mode++) {
        set_out(bw_test_format("- { %s, origin: [0, 0, 24] }", filters[_i].keys), &bw_modes[mode]);
        ck_assert_msg(level->spot_count == filters[_i].kept[mode] - '0', "%s in mode %d",
                      filters[_i].keys, mode);
        clear_away();
    }
}
END_TEST

/* The game widens a model by 1 on each side, so the slab counts as 18 by 130 by 98. */
static const struct {
    const char *keys;
    bw_vec3 rest, away;
    float speed;
    bool has_zone;
} travels[] = {
    { "func_door, angle: -1", { 0, 0, 0 }, { 0, 0, 90 }, 400, true },
    { "func_door, angle: 90, lip: 0, speed: 50", { 0, 0, 0 }, { 0, 130, 0 }, 50, true },
    { "func_door, angle: -2, spawnflags: 1", { 0, 0, -90 }, { 0, 0, 0 }, 400, true },
    { "func_door, targetname: locked", { 0, 0, 0 }, { 10, 0, 0 }, 400, false },
    { "func_plat", { 0, 0, -90 }, { 0, 0, 0 }, 200, true },
    { "func_plat, height: 300", { 0, 0, -300 }, { 0, 0, 0 }, 200, true },
    { "func_button, angle: 180", { 0, 0, 0 }, { -14, 0, 0 }, 40, false },
};

START_TEST(movers_travel_as_far_as_in_the_game)
{
    set_out(bw_test_format("- { classname: %s, " SLAB " }", travels[_i].keys),
            bw_mode_named("ffa"));
    const bw_mover *mover = &level->movers[0];
    assert_near(mover->stops[0].origin, travels[_i].rest, 0.001F);
    assert_near(mover->stops[1].origin, travels[_i].away, 0.001F);
    ck_assert_float_eq(mover->stops[0].speed, travels[_i].speed);
    ck_assert(mover->has_zone == travels[_i].has_zone);
}
END_TEST

START_TEST(the_clock_drives_platforms_and_rotators)
{
    set_out("- { classname: func_bobbing, height: 40, " SLAB " }\n"
            "- { classname: func_rotating, origin: [100, 0, 0], speed: 90, " SLAB " }\n",
            bw_mode_named("ffa"));
    const int32_t a_week_ms = 7 * 24 * 3600 * 1000;
    assert_near(bw_mover_at_time(level, 0, 1000).origin, bw_v3(0, 0, 40), 0.01F);
    assert_near(bw_mover_at_time(level, 0, a_week_ms + 3000).origin, bw_v3(0, 0, -40), 0.01F);
    assert_near(bw_mover_at_time(level, 1, a_week_ms + 500).angles, bw_v3(0, 45, 0), 0.01F);
}
END_TEST

START_TEST(a_train_runs_round_its_corners)
{
    set_out("- { classname: func_train, origin: [0, 0, 0], target: a, " SLAB " }\n"
            "- { classname: path_corner, targetname: b, target: a, origin: [9, 0, 0], wait: 2 }\n"
            "- { classname: path_corner, targetname: a, target: b, origin: [5, 0, 0], speed: 7 }\n",
            bw_mode_named("ffa"));
    const bw_stop *stops = level->movers[0].stops;
    ck_assert_int_eq(level->movers[0].stop_count, 2);
    ck_assert(stops[0].origin.x == 5 && stops[0].speed == 7 && stops[0].wait_ms == 0);
    ck_assert(stops[1].origin.x == 9 && stops[1].speed == 100 && stops[1].wait_ms == 2000);
}
END_TEST

START_TEST(targets_are_wired_and_a_team_of_doors_is_activated_once)
{
    set_out("- { classname: trigger_multiple, target: LATER, " SLAB " }\n"
            "- { classname: target_delay, targetname: later, target: gate, wait: 3 }\n"
            "- { classname: func_door, targetname: gate, team: pair, " SLAB " }\n"
            "- { classname: func_door, targetname: gate, team: pair, " SLAB " }\n"
            "- { classname: target_give, target: present }\n"
            "- { classname: item_quad, targetname: present, origin: [0, 0, 24] }\n",
            bw_mode_named("ffa"));
    assert_only_target(level->triggers[0].targets, BW_TARGET_RELAY, 0);
    ck_assert_int_eq(level->relays[0].wait_ms, 3000);
    assert_only_target(level->relays[0].targets, BW_TARGET_MOVER, 0);
    ck_assert_int_eq(level->movers[1].leader, 0);
    assert_only_target(level->relays[1].targets, BW_TARGET_SPOT, 0);
    ck_assert(level->spots[0].gift);
}
END_TEST

START_TEST(triggers_know_their_exits_and_damage)
{
    set_out("- { classname: trigger_push, target: up, " SLAB " }\n"
            "- { classname: trigger_teleport, target: up, " SLAB " }\n"
            "- { classname: trigger_hurt, spawnflags: 24, " SLAB " }\n"
            "- { classname: target_position, targetname: up, origin: [0, 0, 400], angle: 90 }\n"
            "gravity: 100\n",
            bw_mode_named("ffa"));
    const bw_trigger *triggers = level->triggers;
    ck_assert(triggers[0].kind == BW_TRIGGER_PUSH && triggers[0].exits[0].origin.z == 400);
    ck_assert(triggers[1].kind == BW_TRIGGER_TELEPORT && triggers[1].exits[0].facing.yaw == 90);
    ck_assert(triggers[2].damage == 5 && triggers[2].wait_ms == 1000);
    ck_assert(triggers[2].ignores_protection && !triggers[2].starts_off);
    ck_assert_float_eq(bw_level_gravity(level, 800), 100);
}
END_TEST

START_TEST(a_launch_peaks_at_its_target)
{
    bw_random random = bw_random_seeded(6, 0);
    for (int n = 0; n < 200; n++) {
        const bw_vec3 from = random_point(&random, 1000);
        const bw_vec3 apex = random_point(&random, 1000);
        const float gravity = bw_random_between(&random, 50, 2000);
        const bw_vec3 velocity = bw_launch_velocity(from, apex, gravity);
        const float seconds = velocity.z / gravity;
        assert_near(bw_advance(from, bw_raised(velocity, -velocity.z / 2), seconds),
                    apex.z > from.z ? apex : from, 0.01F);
    }
}
END_TEST

START_TEST(a_map_past_a_limit_is_refused)
{
    bw_text yaml = { 0 };
    bw_text_format(&yaml, FLOOR SPAWN);
    for (int i = 0; i <= BW_MAX_SPOTS; i++)
        bw_text_format(&yaml, "- { classname: item_health, origin: [0, 0, 24] }\n");
    map = map_of(bw_text_string(&yaml));
    bw_text_free(&yaml);
    bw_error err;
    ck_assert(!bw_level_create(map, bw_mode_named("ffa"), &level, &err));
    bw_assert_contains(err.message, "has 1025 items; the limit is 1024");
}
END_TEST

void add_level_tests(Suite *suite)
{
    TCase *tcase = bw_test_case(suite, "levels");
    tcase_add_checked_fixture(tcase, NULL, clear_away);
    tcase_add_test(tcase, items_drop_hang_ride_or_are_left_out);
    BW_TEST_ROWS(tcase, modes_choose_their_entities, filters);
    BW_TEST_ROWS(tcase, movers_travel_as_far_as_in_the_game, travels);
    tcase_add_test(tcase, the_clock_drives_platforms_and_rotators);
    tcase_add_test(tcase, a_train_runs_round_its_corners);
    tcase_add_test(tcase, targets_are_wired_and_a_team_of_doors_is_activated_once);
    tcase_add_test(tcase, triggers_know_their_exits_and_damage);
    tcase_add_test(tcase, a_launch_peaks_at_its_target);
    tcase_add_test(tcase, a_map_past_a_limit_is_refused);
}
