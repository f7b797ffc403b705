/* Crossing a field of fire. Bob is a turret on a pillar, out of the bot's way. */
#include "../../nav/course.h"

static const struct {
    const char *weapon;
    bool tracks; /**< It leads the runner; otherwise it fires across the path. */
} streams[] = { { "rocket", true },
                { "rocket", false },
                { "plasma", true },
                { "plasma", false },
                { "grenade", false } };

static void aim_turret(int32_t row)
{
    const bw_weapon *weapon = &stage.tables->weapons[weapon_named(streams[row].weapon)];
    const bw_body *runner = &self_of(ALICE)->body;
    const bw_vec3 eye = bw_raised(self_of(BOB)->body.origin, 26);
    bw_vec3 point = bw_v3(0, -380, weapon->splash_radius > 50 ? 0 : 48);
    for (int32_t round = 0; round < 3 && streams[row].tracks; round++)
        point = bw_advance(runner->origin, bw_flat(runner->velocity),
                           bw_distance(eye, round ? point : runner->origin) / weapon->speed);
    stage.commands[BOB].move.view = bw_angles_of(bw_sub(point, eye));
    stage.commands[BOB].attack = true;
}

static int32_t damage_in_crossing(int32_t row, bool dodging, float misjudgement)
{
    int32_t damage = 0;
    open_hall("", "- { classname: item_armor_body, wait: 1, origin: [800, -380, 24] }\n", 2, 1);
    SET("rules.combat.knockback=0", "rules.health.armour_absorbs=0");
    for (int32_t crossing = 0; crossing < 8; crossing++) {
        put(BOB,
            bw_v3(0, weapon_named(streams[row].weapon) == weapon_named("grenade") ? 100 : 490,
                  STANDING),
            EAST);
        put(ALICE, bw_v3(-800 + 37 * (float)crossing, -380, STANDING), EAST);
        equip(BOB, streams[row].weapon, TOUGH, 0);
        arm(BOB, streams[row].weapon);
        equip(ALICE, NULL, 1000, 0);
        bw_bot *bot = seat_bot(ALICE, "pro", (uint64_t)crossing);
        bot->skill.dodge.resolve /= 8;
        bot->skill.dodge.reaction_time_ms = 200;
        bot->skill.dodge.misjudgement = misjudgement;
        bot->skill.footwork.hop_speed = 0;
        bot->skill.goals.give_up = 20;
        bot->overrides.off = 1U << BW_SWITCH_STRAFING | (dodging ? 0 : 1U << BW_SWITCH_DODGING);
        const int32_t before = damage_to(ALICE);
        const int32_t deadline_ms = stage.world->time_ms + 15000;
        while (count_of(BW_EVENT_PICKUP) == crossing && stage.world->time_ms < deadline_ms) {
            aim_turret(row);
            act(BW_TICK_MS);
        }
        ck_assert_msg(count_of(BW_EVENT_PICKUP) > crossing, "it never got through the %s",
                      streams[row].weapon);
        damage += damage_to(ALICE) - before;
    }
    remove_bots();
    return damage;
}

START_TEST(dodging_saves_two_thirds_of_the_damage)
{
    const int32_t heedless = damage_in_crossing(_i, false, 0);
    const int32_t dodging = damage_in_crossing(_i, true, 0);
    ck_assert_msg(3 * dodging < heedless, "%s: %d against %d", streams[_i].weapon, dodging,
                  heedless);
}
END_TEST

START_TEST(a_misjudged_rocket_is_dodged_less_well)
{
    ck_assert_int_gt(damage_in_crossing(0, true, 8), damage_in_crossing(0, true, 0) * 5 / 4);
}
END_TEST

START_TEST(a_bot_never_dodges_off_a_bridge)
{
    open_hall(
        "- cut: [[-700, -512, -1000], [700, -40, 0]]\n- cut: [[-700, 40, -1000], [700, 512, 0]]\n",
        ARMOUR(900, 300, 24) "- { classname: trigger_hurt, dmg: 100000, boxes: [{ box: [[-1024, "
                             "-512, -1000], [1024, 512, -200]] }] }\n",
        2, 1);
    SET("rules.combat.knockback=0");
    stand(BOB, 1000, WEST);
    stand(ALICE, -900, EAST);
    equip(BOB, _i ? "plasma" : "rocket", TOUGH, 0);
    equip(ALICE, NULL, 3000, 0);
    stage.commands[BOB].attack = true;
    seat_bot(ALICE, "pro", 1)->skill.dodge.resolve /= 24;
    act(20000);
    ck_assert_float_gt(self_of(ALICE)->body.origin.z, 0);
    ck_assert_int_eq(count_of(BW_EVENT_DEATH), 0);
}
END_TEST

void add_dodge_tests(Suite *suite)
{
    TCase *tcase = bot_case(suite, "dodges");
    BW_TEST_ROWS(tcase, dodging_saves_two_thirds_of_the_damage, streams);
    tcase_add_test(tcase, a_misjudged_rocket_is_dodged_less_well);
    tcase_add_loop_test(tcase, a_bot_never_dodges_off_a_bridge, 0, 2);
}
