/* Using guided weapons, and surviving them. */
#include "../bots.h"
#include "brain/combat/seeds.h"

static const struct {
    const char *why, *guidance;
    int32_t ammo;
    bool noisy, fires;
} hidings[] = { { "heard behind a wall", "seeker", 50, true, true },
                { "neither seen nor heard", "seeker", 50, false, false },
                { "the last shots are kept", "seeker", 2, true, false },
                { "homing needs sight", "homing", 50, true, false } };

START_TEST(a_seeker_is_fired_at_a_hidden_enemy_when_there_is_reason)
{
    open_hall("- box: [[0, -200, 0], [32, 200, 768]]\n", "", 2, 1);
    SET(bw_test_format("weapons.rocket.guidance=%s", hidings[_i].guidance),
        "weapons.rocket.speed=480", "rules.combat.knockback=0");
    stand(ALICE, -350, EAST);
    stand(BOB, 300, EAST);
    bw_inventory kit = { .health = TOUGH };
    kit.holds[weapon_named("rocket")] = kit.holds[weapon_named("railgun")] = true;
    kit.ammo[weapon_named("rocket")] = hidings[_i].ammo;
    kit.ammo[weapon_named("railgun")] = FULL_AMMO;
    bw_game_equip(stage.game, ALICE, &kit, weapon_named("railgun"));
    equip(BOB, "machinegun", TOUGH, 0);
    play(BW_TICK_MS); /* The sounds of spawning pass. */
    stage.commands[BOB].attack = hidings[_i].noisy;
    bw_bot *bot = seat_bot(ALICE, "expert", 1);
    bot->skill.prefire.comes = 0;
    seated.stands_still[ALICE] = true;
    act(8000);
    ck_assert(!bw_awareness_sees(bot, BOB));
    ck_assert_msg((shots_of("rocket") > 0) == hidings[_i].fires, "%s", hidings[_i].why);
    ck_assert_msg((damage_to(BOB) > 0) == hidings[_i].fires, "%s", hidings[_i].why);
    ck_assert_int_eq(damage_to(ALICE), 0);
}
END_TEST

static float far_seed(const char *guidance, const char *set)
{
    bw_tables *tables =
        bw_test_tables(bw_test_format("weapons.rocket.guidance=%s", guidance),
                       "weapons.rocket.measured_hit_rate.level.far=auto", set, NULL);
    bw_skill skill;
    bw_error err;
    ck_assert(bw_tables_skill(tables, "average", &skill, &err));
    const float rate = bw_seed_hit_rate(&tables->rules, &skill,
                                        &tables->weapons[bw_tables_weapon(tables, "rocket")],
                                        BW_ZONE_DISTANCES + 2);
    bw_tables_destroy(tables);
    return rate;
}

START_TEST(a_missile_that_corrects_itself_is_expected_to_hit_more)
{
    const float plain = far_seed("none", NULL);
    const float sluggish = far_seed("homing", "weapons.rocket.steering.turn_rate=10");
    const float nimble = far_seed("homing", NULL);
    ck_assert_float_gt(sluggish, plain);
    ck_assert_float_gt(nimble, 2 * sluggish);
    ck_assert_float_le(nimble, 1);
    ck_assert_float_eq_tol(far_seed("homing", "weapons.rocket.steering.range=1"), plain, 0.001F);
}
END_TEST

/* A bot that is not `told` has tables in which the missile flies straight. */
static int32_t damage_under_fire(const char *guidance, bool told)
{
    open_hall("", "", 2, 1);
    const char *const speed = "weapons.plasma.speed=500";
    const char *const harm = "weapons.plasma.damage=100";
    bw_tables *straight = bw_test_tables(speed, harm, NULL);
    SET(bw_test_format("weapons.plasma.guidance=%s", guidance), speed, harm,
        "weapons.plasma.steering.turn_rate=60", "weapons.plasma.fuse=2500ms",
        "rules.combat.knockback=0");
    for (int32_t shot = 0; shot < 16; shot++) {
        stand(BOB, 700, WEST);
        put(ALICE, bw_v3(-10 * (float)shot, 20 * (float)(shot - 8), STANDING), EAST);
        equip(BOB, "plasma", TOUGH, 0);
        equip(ALICE, NULL, 200, 0);
        bw_bot *bot = seat_bot(ALICE, "pro", (uint64_t)shot);
        bot->overrides.off = 1U << BW_SWITCH_STRAFING;
        bot->tables = told ? stage.tables : straight;
        fire(BOB);
        act(2600);
    }
    const int32_t damage = damage_to(ALICE);
    remove_bots();
    bw_tables_destroy(straight);
    return damage;
}

START_TEST(knowing_that_a_missile_turns_halves_its_damage)
{
    const char *guidance = _i ? "seeker" : "homing";
    const int32_t naive = damage_under_fire(guidance, false);
    const int32_t knowing = damage_under_fire(guidance, true);
    ck_assert_msg(2 * knowing < naive, "%s: %d against %d", guidance, knowing, naive);
}
END_TEST

void add_guided_tests(Suite *suite)
{
    TCase *tcase = bot_case(suite, "guided");
    BW_TEST_ROWS(tcase, a_seeker_is_fired_at_a_hidden_enemy_when_there_is_reason, hidings);
    tcase_add_test(tcase, a_missile_that_corrects_itself_is_expected_to_hit_more);
    tcase_add_loop_test(tcase, knowing_that_a_missile_turns_halves_its_damage, 0, 2);
}
