/* The mortar rule. Alice is the bot, and her grenade launcher has been made a mortar or left as it
 * is. Bob is a puppet who runs to and fro. */
#include "../bots.h"

static bw_bot *set_scene(const char *boxes, bool mortar, float distance)
{
    open_hall(boxes, "", 2, 1);
    if (mortar)
        SET("weapons.grenade.speed=900", "weapons.grenade.gravity=900", "weapons.grenade.loft=1",
            "weapons.grenade.bounce=0", "weapons.grenade.splash_radius=200",
            "weapons.grenade.knockback=0", "weapons.grenade.hit_rate.level.mid=50%",
            "weapons.grenade.hit_rate.level.far=50%");
    stand(ALICE, -distance, EAST);
    equip(ALICE, "grenade", TOUGH, 0);
    arm(ALICE, "grenade");
    equip(BOB, NULL, TOUGH, 0);
    seated.stands_still[ALICE] = true;
    bw_bot *bot = seat_bot(ALICE, "expert", 1);
    return bot;
}

/* Returns the height that the highest shell reached. */
static float pace(float half_way, int32_t duration_ms)
{
    put(BOB, bw_v3(0, -half_way, STANDING), NORTH);
    bw_move_input *move = &stage.commands[BOB].move;
    float top = 0;
    for (int32_t ms = 0; ms < duration_ms; ms += BW_TICK_MS) {
        const float y = self_of(BOB)->body.origin.y;
        if (fabsf(y) >= half_way)
            *move = (bw_move_input){ .view.yaw = y < 0 ? NORTH : -NORTH, .forward = 127 };
        act(BW_TICK_MS);
        for (int32_t i = 0; i < stage.world->missile_count; i++)
            top = bw_max(top, stage.world->missiles[i].flight.origin.z);
    }
    return top;
}

static const struct {
    const char *why, *boxes;
    float lowest, highest;
} arcs[] = {
    { "in the open it takes the high arc", "", 350, 768 },
    { "under a roof it takes the low one", "- box: [[-1024, -512, 250], [1024, 512, 270]]\n", 60,
      200 },
};

START_TEST(a_target_pacing_between_two_near_spots_is_shelled)
{
    set_scene(arcs[_i].boxes, true, 650);
    const float top = pace(60, 20000);
    ck_assert_int_ge(shots_of("grenade"), 6);
    ck_assert_int_ge(count_of(BW_EVENT_HIT), shots_of("grenade") * 2 / 3);
    ck_assert_msg(top > arcs[_i].lowest && top < arcs[_i].highest, "%s: %g", arcs[_i].why,
                  (double)top);
}
END_TEST

START_TEST(fire_is_held_against_a_target_crossing_the_map)
{
    const bw_bot *bot = set_scene("", true, 650);
    pace(470, 20000);
    ck_assert_int_eq(bot->gaze.reason, BW_LOOK_ENEMY);
    ck_assert_int_eq(shots_of("grenade"), 0);
}
END_TEST

START_TEST(fire_is_held_when_neither_arc_is_clear)
{
    const bw_bot *bot = set_scene("- box: [[-1024, -512, 80], [1024, 512, 100]]\n", true, 650);
    pace(60, 10000);
    ck_assert_int_eq(bot->gaze.reason, BW_LOOK_ENEMY);
    ck_assert_int_eq(shots_of("grenade"), 0);
}
END_TEST

START_TEST(another_weapon_is_chosen_while_the_mortar_would_hold_fire)
{
    set_scene("", true, 650);
    arm(ALICE, "machinegun");
    pace(470, 8000);
    ck_assert_int_eq(self_of(ALICE)->weapon, weapon_named("machinegun"));
    pace(60, 12000);
    ck_assert_int_eq(self_of(ALICE)->weapon, weapon_named("grenade"));
    ck_assert_int_gt(shots_of("grenade"), 0);
}
END_TEST

START_TEST(ordinary_grenades_are_thrown_at_a_runner)
{
    const bw_bot *bot = set_scene("", false, 350);
    pace(470, 10000);
    ck_assert(!bot->has_mortar);
    ck_assert_int_gt(shots_of("grenade"), 2);
}
END_TEST

void add_mortar_tests(Suite *suite)
{
    TCase *tcase = bot_case(suite, "mortars");
    BW_TEST_ROWS(tcase, a_target_pacing_between_two_near_spots_is_shelled, arcs);
    tcase_add_test(tcase, fire_is_held_against_a_target_crossing_the_map);
    tcase_add_test(tcase, fire_is_held_when_neither_arc_is_clear);
    tcase_add_test(tcase, another_weapon_is_chosen_while_the_mortar_would_hold_fire);
    tcase_add_test(tcase, ordinary_grenades_are_thrown_at_a_runner);
}
