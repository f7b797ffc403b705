/* Player movement, against the figures of the real game. */
#include "../world.h"
#include "world/map/library.h"

#define POOL "- { box: [[-4096, -4096, 0], [4096, 4096, %d]], made_of: water }\n"

static const float standing = 24.125F;
static const bw_move_input idle = { .up = 0 };
static const bw_move_input ahead = { .forward = BW_FULL_AXIS };
static const bw_move_input jump = { .up = BW_FULL_AXIS };

static bw_tables *tables;
static bw_map *map;
static bw_physics physics;
static bw_body body;

static void load_tables(void)
{
    tables = bw_test_tables(NULL);
}

static void free_tables(void)
{
    bw_tables_destroy(tables);
}

static void free_map(void)
{
    bw_map_destroy(map);
    map = NULL;
}

static void enter(bw_map *place, bw_vec3 origin)
{
    map = place;
    physics =
        (bw_physics){ scene_of(map), &tables->rules.movement, 800, 1, false, BW_STOPS_BOTS, NULL };
    body = (bw_body){ .origin = origin };
    bw_body_place(&physics, &body);
}

static void stand_in(const char *yaml)
{
    enter(map_of(yaml), bw_v3(0, 0, standing));
}

static bw_move_result hold(bw_move_input input, int ticks)
{
    bw_move_result last = { 0 };
    for (int i = 0; i < ticks; i++)
        last = bw_move(&physics, &input, BW_TICK_MS, &body);
    return last;
}

static const struct {
    float gravity;
    int32_t step_ms;
    float height;
} jumps[] = { { 800, 50, 45.56F }, { 800, 8, 45.56F }, { 200, 50, 182.25F } };

START_TEST(a_jump_is_a_parabola_at_any_step)
{
    stand_in(FLOOR);
    physics.gravity = jumps[_i].gravity;
    float top = 0;
    int count = 0;
    for (int32_t ms = 0; ms < 4000; ms += jumps[_i].step_ms) {
        /* As in the game, a landing that ends just short of the floor would bounce. */
        if (body.ground != BW_NONE)
            body.velocity.z = 0;
        count += bw_move(&physics, &jump, jumps[_i].step_ms, &body).jumped;
        top = bw_max(top, body.origin.z - standing);
    }
    ck_assert_float_eq_tol(top, jumps[_i].height, 0.1F);
    ck_assert_msg(count == 1, "a held key jumped %d times", count);
    ck_assert_int_eq(body.ground, BW_WORLD);
    hold(idle, 1);
    ck_assert(hold(jump, 1).jumped);
}
END_TEST

static const struct {
    const char *why;
    bw_move_input input;
    int water;
    float factor, speed;
    int32_t depth;
} paces[] = {
    { "running", { .forward = 127 }, -1, 1, 320, 0 },
    { "diagonals are no faster", { .forward = 127, .right = -127 }, -1, 1, 320, 0 },
    { "half a key", { .forward = 64 }, -1, 1, 161.26F, 0 },
    { "crouching", { .forward = 127, .up = -127 }, -1, 1, 80, 0 },
    { "haste", { .forward = 127 }, -1, 1.3F, 416, 0 },
    { "wading", { .forward = 127 }, 10, 1, 266.67F, 1 },
    { "swimming", { .forward = 127 }, 500, 1, 160, 3 },
};

START_TEST(each_gait_has_its_top_speed)
{
    stand_in(bw_test_format(FLOOR POOL, paces[_i].water));
    physics.speed_factor = paces[_i].factor;
    hold(paces[_i].input, 60);
    const float speed = bw_length(body.velocity);
    ck_assert_msg(fabsf(speed - paces[_i].speed) < 0.1F, "%s: %g", paces[_i].why, speed);
    ck_assert_int_eq(body.depth, paces[_i].depth);
}
END_TEST

static const struct {
    const char *surface;
    int32_t knocked_ms;
    float before, after;
} skids[] = { { "plain", 0, 320, 224 },
              { "plain", 0, 50, 20 },
              { "plain", 0, 20, 0 },
              { "slick", 0, 320, 322.49F },
              { "plain", 200, 320, 322.49F } };

/* Without grip gravity acts, and the ground turns its 40 units a second into forward speed. */
START_TEST(friction_needs_grip)
{
    stand_in(bw_test_format("boxes: [{ box: [[-99, -99, -9], [99, 99, 0]], surface: %s }]",
                            skids[_i].surface));
    body.velocity.x = skids[_i].before;
    body.stagger = skids[_i].knocked_ms ? BW_KNOCKED : BW_STEADY;
    body.stagger_ms = skids[_i].knocked_ms;
    hold(idle, 1);
    ck_assert_float_eq_tol(body.velocity.x, skids[_i].after, 0.01F);
}
END_TEST

static const struct {
    const char *shape;
    int8_t up;
    float floor; /**< Where the feet end up. */
    bool passes;
} obstacles[] = {
    { "box: [[100, -99, 0], [999, 99, 18]]", 0, 18, true },
    { "box: [[100, -99, 0], [999, 99, 19]]", 0, 0, false },
    { "{ stairs: [[100, -99, 0], [228, 99, 96]], rises: east }\n"
      "- box: [[228, -99, 0], [999, 99, 96]]",
      0, 96, true },
    { "{ ramp: [[100, -99, 0], [200, 99, 100]], rises: east }\n"
      "- box: [[200, -99, 0], [999, 99, 100]]",
      0, 100, true },
    { "box: [[100, -99, 41], [999, 99, 99]]", 0, 0, false },
    { "box: [[100, -99, 41], [999, 99, 99]]", -127, 0, true },
    { "{ box: [[100, -99, 0], [101, 99, 99]], made_of: clip }", 0, 0, false },
};

START_TEST(steps_slopes_and_gaps_are_passed_up_to_their_limits)
{
    stand_in(bw_test_format(FLOOR "- %s\n", obstacles[_i].shape));
    const bw_move_result last = hold((bw_move_input){ .forward = 127, .up = obstacles[_i].up }, 50);
    ck_assert_msg((body.origin.x > 150) == obstacles[_i].passes, "%s", obstacles[_i].shape);
    ck_assert(last.blocked != obstacles[_i].passes);
    ck_assert_float_eq_tol(body.origin.z, obstacles[_i].floor + standing, 0.2F);
    hold(idle, 1);
    ck_assert_msg(body.crouched == (obstacles[_i].up < 0), "there is no room to stand up");
}
END_TEST

START_TEST(a_steep_slope_cannot_be_stood_on)
{
    enter(map_of(FLOOR "- { ramp: [[0, -99, 0], [200, 99, 220]], rises: east }"),
          bw_v3(150, 0, 210));
    hold(idle, 60);
    ck_assert_float_lt(body.origin.x, 0);
    hold(ahead, 100);
    ck_assert_float_lt(body.origin.z, 120);
}
END_TEST

START_TEST(a_wall_is_slid_along)
{
    stand_in(FLOOR "- box: [[100, -999, 0], [200, 999, 200]]");
    hold((bw_move_input){ .view.yaw = 45, .forward = 127 }, 40);
    ck_assert_float_eq_tol(body.origin.x, 84.875F, 0.1F);
    ck_assert_float_gt(body.origin.y, 400);
}
END_TEST

static const struct {
    float drop;
    const char *surface;
    int8_t up;
    int32_t damage;
} falls[] = { { 245, "plain", 0, 0 },
              { 255, "plain", 0, 5 },
              { 380, "plain", 0, 10 },
              { 380, "soft", 0, 0 },
              { 130, "plain", -127, 5 } };

START_TEST(long_falls_hurt)
{
    enter(map_of(bw_test_format("boxes: [{ box: [[-99, -99, -9], [99, 99, 0]], surface: %s }]",
                                falls[_i].surface)),
          bw_v3(0, 0, standing + falls[_i].drop));
    int32_t damage = 0;
    for (int i = 0; i < 40 && body.ground == BW_NONE; i++)
        damage += bw_fall_damage(physics.movement,
                                 hold((bw_move_input){ .up = falls[_i].up }, 1).landing_speed);
    ck_assert_int_eq(damage, falls[_i].damage);
    ck_assert_int_eq(body.stagger, BW_LANDING);
}
END_TEST

START_TEST(a_swimmer_sinks_rises_and_rocket_jumps_on_to_the_bank)
{
    enter(map_of(bw_test_format(FLOOR POOL "- box: [[200, -99, 0], [2000, 99, 404]]", 400)),
          bw_v3(0, 0, 300));
    hold(idle, 40);
    assert_near(body.velocity, bw_v3(0, 0, -60), 0.1F);
    ck_assert_uint_eq(body.liquid, BW_WATER);
    bool vaulted = false;
    for (int i = 0; i < 100; i++) {
        hold((bw_move_input){ .view.pitch = -45, .forward = 127 }, 1);
        vaulted = vaulted || body.stagger == BW_WATER_JUMPING;
    }
    ck_assert(vaulted && body.depth == 0);
    ck_assert_float_eq_tol(body.origin.z, 404 + standing, 0.2F);
}
END_TEST

START_TEST(a_flyer_follows_the_view_and_hovers)
{
    enter(map_of(FLOOR), bw_v3(0, 0, 100));
    physics.flying = true;
    hold(idle, 20);
    assert_near(body.origin, bw_v3(0, 0, 100), 0);
    hold((bw_move_input){ .view.pitch = -30, .forward = 127 }, 40);
    assert_near(body.velocity, bw_v3(277.13F, 0, 160), 0.1F);
}
END_TEST

START_TEST(a_teleporter_throws_the_player_out)
{
    stand_in(FLOOR);
    bw_body_teleport(physics.movement, bw_v3(500, 0, 100), (bw_angles){ 0, 90 }, &body);
    hold(idle, 1);
    assert_near(body.origin, bw_v3(500, 20, 100), 0.01F);
    hold(idle, 3);
    ck_assert_int_eq(body.stagger, BW_STEADY);
}
END_TEST

static const char *const built_in[] = { "crucible", "cloister" };

static bw_level *open_level(const char *name)
{
    const bw_library library = { .data_dir = bw_test_source("data") };
    bw_level *level;
    bw_error err;
    ck_assert(bw_library_open(&library, name, &map, &err));
    ck_assert(bw_level_create(map, bw_mode_named("ffa"), &level, &err));
    return level;
}

START_TEST(built_in_pads_and_teleporters_land_a_player_safely_upstairs)
{
    bw_level *level = open_level(built_in[_i]);
    const bw_box box = bw_player_box(&tables->rules.movement, false);
    ck_assert_int_gt(level->trigger_count, 0);
    for (int32_t i = 0; i < level->trigger_count; i++) {
        const bw_trigger *trigger = &level->triggers[i];
        const bw_pose exit = trigger->exits[0];
        const bw_vec3 centre = bw_box_centre(trigger->volume.bounds);
        enter(map, bw_v3(centre.x, centre.y, trigger->volume.bounds.min.z + 1 + standing));
        const float start = body.origin.z;
        if (trigger->kind == BW_TRIGGER_TELEPORT)
            bw_body_teleport(physics.movement, exit.origin, exit.facing, &body);
        for (int tick = 0; tick < 80; tick++) {
            if (bw_solid_touches(map, &trigger->volume, bw_box_at(box, body.origin)))
                body.velocity = bw_launch_velocity(centre, exit.origin, physics.gravity);
            const bw_move_result step = hold(idle, 1);
            ck_assert_int_eq(bw_fall_damage(physics.movement, step.landing_speed), 0);
        }
        ck_assert(body.ground == BW_WORLD && body.depth == 0);
        ck_assert_float_gt(body.origin.z, start + 90);
    }
    bw_level_destroy(level);
}
END_TEST

START_TEST(nothing_forces_a_player_into_a_wall_or_out_of_the_map)
{
    bw_level *level = open_level(built_in[_i]);
    bw_random random = bw_random_seeded(4, (uint64_t)_i);
    for (int32_t spawn = 0; spawn < level->spawn_count; spawn++) {
        enter(map, level->spawns[spawn].pose.origin);
        for (int n = 0; n < 150; n++) {
            const bw_vec3 keys = random_point(&random, 127);
            const bw_angles view = bw_angles_of(random_point(&random, 1));
            if (bw_random_chance(&random, 0.3F))
                body.velocity = random_point(&random, 2000);
            hold((bw_move_input){ view, (int8_t)keys.x, (int8_t)keys.y, (int8_t)keys.z }, 6);
            const bw_box box = bw_player_box(physics.movement, body.crouched);
            ck_assert(bw_box_holds(bw_map_model_bounds(map, 0), body.origin) &&
                      !bw_trace_box(&physics.scene, body.origin, body.origin, box, BW_SOLID)
                           .starts_inside);
        }
    }
    bw_level_destroy(level);
}
END_TEST

static bw_movement edited;

static void edit_movement(const char *set, const char *other_set)
{
    bw_tables *own = bw_test_tables(set, other_set, NULL);
    edited = own->rules.movement;
    physics.movement = &edited;
    bw_tables_destroy(own);
}

/* One tick in the air at 400 units a second to the east. */
static const struct {
    const char *set;
    bw_move_input keys;
    float east, north;
} air_moves[] = {
    { NULL, { .forward = -127 }, 384, 0 },
    { "rules.movement.air_braking=2.5", { .forward = -127 }, 360, 0 },
    { "rules.movement.air_braking=2.5", { { 0, 80 }, .forward = 127 }, 402.78F, 15.76F },
    { NULL, { .right = -127 }, 400, 16 },
    { "rules.movement.strafe_acceleration=70", { .right = -127 }, 400, 30 },
    { "rules.movement.strafe_acceleration=70", { { 0, 45 }, 127, -127, 0 }, 400, 16 },
    { "rules.movement.air_control=150", { { 0, 30 }, .forward = 127 }, 394.85F, 63.94F },
    { "rules.movement.air_control=150", { { 0, -15 }, 127, -127, 0 }, 400, 0 },
    { "rules.movement.air_control=150", { .forward = -127 }, 384, 0 },
};

START_TEST(each_way_of_steering_in_the_air_has_its_own_keys)
{
    enter(map_of(FLOOR), bw_v3(0, 0, 500));
    edit_movement(air_moves[_i].set, NULL);
    body.velocity = bw_v3(400, 0, 0);
    const bw_vec3 foreseen = bw_air_velocity(&physics, &air_moves[_i].keys, 50, body.velocity);
    hold(air_moves[_i].keys, 1);
    ck_assert_float_eq_tol(body.velocity.x, air_moves[_i].east, 0.1F);
    ck_assert_float_eq_tol(body.velocity.y, air_moves[_i].north, 0.1F);
    ck_assert_float_eq_tol(body.velocity.z, -40, 0.1F);
    ck_assert_float_lt(bw_flat_distance(foreseen, body.velocity), 0.01F);
}
END_TEST

static const struct {
    const char *set, *other_set;
    int32_t after_ms;
    bool holds;
    float speed; /* Of the second jump; 0 if there is none. */
} second_jumps[] = {
    { NULL, NULL, 200, false, 270 },
    { "rules.movement.double_jump=400ms", NULL, 350, false, 370 },
    { "rules.movement.double_jump=400ms", NULL, 400, false, 270 },
    { "rules.movement.double_jump=400ms", "rules.movement.double_jump_fade=100%", 300, false, 295 },
    { "rules.movement.double_jump=400ms", NULL, 200, true, 0 },
    { "rules.movement.held_jump=200ms", NULL, 150, true, 0 },
    { "rules.movement.held_jump=200ms", NULL, 200, true, 270 },
    { "rules.movement.held_jump=200ms", NULL, 100, false, 270 },
};

START_TEST(a_second_jump_depends_on_the_time_since_the_first)
{
    stand_in(FLOOR);
    edit_movement(second_jumps[_i].set, second_jumps[_i].other_set);
    ck_assert(hold(jump, 1).jumped);
    hold(second_jumps[_i].holds ? jump : idle, second_jumps[_i].after_ms / BW_TICK_MS - 1);
    /* As if a ledge had cut the first jump short. */
    body.origin.z = standing;
    body.velocity.z = 0;
    const float speed = hold(jump, 1).jumped ? body.velocity.z + 40 : 0;
    ck_assert_float_eq_tol(speed, second_jumps[_i].speed, 0.1F);
}
END_TEST

START_TEST(a_ramp_jump_keeps_the_speed_of_the_climb)
{
    stand_in(FLOOR "- { ramp: [[64, -256, 0], [1088, 256, 512]], rises: east }\n");
    edit_movement(_i ? "rules.movement.ramp_jump=100%" : NULL, NULL);
    hold(ahead, 20);
    const float climb = body.velocity.z;
    ck_assert_float_gt(climb, 100);
    ck_assert(hold(jump, 1).jumped);
    ck_assert_float_eq_tol(body.velocity.z + 40, _i ? 270 + climb : 270, 0.1F);
}
END_TEST

void add_move_tests(Suite *suite)
{
    TCase *tcase = bw_test_case(suite, "movement");
    tcase_add_unchecked_fixture(tcase, load_tables, free_tables);
    tcase_add_checked_fixture(tcase, NULL, free_map);
    BW_TEST_ROWS(tcase, a_jump_is_a_parabola_at_any_step, jumps);
    BW_TEST_ROWS(tcase, each_way_of_steering_in_the_air_has_its_own_keys, air_moves);
    BW_TEST_ROWS(tcase, a_second_jump_depends_on_the_time_since_the_first, second_jumps);
    tcase_add_loop_test(tcase, a_ramp_jump_keeps_the_speed_of_the_climb, 0, 2);
    BW_TEST_ROWS(tcase, each_gait_has_its_top_speed, paces);
    BW_TEST_ROWS(tcase, friction_needs_grip, skids);
    BW_TEST_ROWS(tcase, steps_slopes_and_gaps_are_passed_up_to_their_limits, obstacles);
    tcase_add_test(tcase, a_steep_slope_cannot_be_stood_on);
    tcase_add_test(tcase, a_wall_is_slid_along);
    BW_TEST_ROWS(tcase, long_falls_hurt, falls);
    tcase_add_test(tcase, a_swimmer_sinks_rises_and_rocket_jumps_on_to_the_bank);
    tcase_add_test(tcase, a_flyer_follows_the_view_and_hovers);
    tcase_add_test(tcase, a_teleporter_throws_the_player_out);
    BW_TEST_ROWS(tcase, built_in_pads_and_teleporters_land_a_player_safely_upstairs, built_in);
    BW_TEST_ROWS(tcase, nothing_forces_a_player_into_a_wall_or_out_of_the_map, built_in);
}
