/* What each weapon does when the trigger is pulled. */
#include "stage.h"

static const struct {
    const char *name;
    int32_t damage, interval_ms, ammo;
} weapons[] = {
    { "gauntlet", 50, 450, 0 },  { "machinegun", 7, 100, 1 }, { "shotgun", 110, 1000, 1 },
    { "grenade", 100, 800, 1 },  { "rocket", 100, 800, 1 },   { "lightning", 8, 50, 1 },
    { "railgun", 100, 1500, 1 }, { "plasma", 20, 100, 1 },    { "bfg", 100, 200, 1 },
    { "nailgun", 300, 1000, 1 }, { "chaingun", 7, 50, 1 },
};

static void face_off(const char *weapon, float distance, const char *set)
{
    stage_open((stage_def){ .set = set });
    stand(ALICE, 0, EAST);
    stand(BOB, distance, WEST);
    equip(ALICE, weapon, TOUGH, 0);
    equip(BOB, NULL, TOUGH, 0);
}

START_TEST(a_point_blank_shot_does_full_damage_and_is_one_hit)
{
    face_off(weapons[_i].name, 50, NULL);
    fire(ALICE);
    play(200);
    ck_assert_msg(damage_to(BOB) == weapons[_i].damage, "%s: %d", weapons[_i].name, damage_to(BOB));
    ck_assert_int_eq(count_of(BW_EVENT_SHOT), 1);
    ck_assert_int_eq(count_of(BW_EVENT_HIT), 1);
    ck_assert_int_eq(self_of(ALICE)->inventory.ammo[weapon_named(weapons[_i].name)],
                     FULL_AMMO - weapons[_i].ammo);
}
END_TEST

START_TEST(a_held_trigger_fires_at_the_weapons_pace)
{
    face_off(weapons[_i].name, 50, "rules.combat.knockback=0");
    stage.commands[ALICE].attack = true;
    play(3100);
    for (int32_t shot = 0; shot < 3; shot++)
        ck_assert_msg(nth(BW_EVENT_SHOT, shot).time_ms ==
                          BW_TICK_MS + shot * weapons[_i].interval_ms,
                      "%s: shot %d", weapons[_i].name, shot);
}
END_TEST

static const struct {
    const char *weapon;
    float distance;
    int32_t least, most;
} fadings[] = {
    { "railgun", 200, 100, 100 }, { "railgun", 529, 59, 60 }, { "railgun", 1500, 20, 20 },
    { "rocket", 200, 100, 100 },  { "rocket", 529, 59, 60 },  { "rocket", 1500, 20, 20 },
};

START_TEST(damage_fades_between_two_distances)
{
    const char *name = fadings[_i].weapon;
    face_off(name, fadings[_i].distance, NULL);
    stage_retable(bw_test_tables(bw_test_format("weapons.%s.falloff.start=300", name),
                                 bw_test_format("weapons.%s.falloff.end=700", name),
                                 bw_test_format("weapons.%s.falloff.keeps=20%%", name), NULL));
    fire(ALICE);
    play(2000);
    ck_assert_int_ge(damage_to(BOB), fadings[_i].least);
    ck_assert_int_le(damage_to(BOB), fadings[_i].most);
}
END_TEST

START_TEST(an_instant_shot_can_burst_where_it_lands)
{
    face_off("machinegun", 500, NULL);
    stage_retable(bw_test_tables("weapons.machinegun.splash_damage=50",
                                 "weapons.machinegun.splash_radius=200",
                                 "weapons.machinegun.spread=0", NULL));
    put(CAROL, bw_v3(500, 100, STANDING), WEST);
    equip(CAROL, NULL, TOUGH, 0);
    fire(ALICE);
    ck_assert_int_eq(damage_to(BOB), 7);
    ck_assert_int_gt(damage_to(CAROL), 20);
    ck_assert_int_lt(damage_to(CAROL), 40);
}
END_TEST

START_TEST(a_switch_waits_for_the_reload_and_then_takes_half_a_second)
{
    face_off("railgun", 500, NULL);
    ck_assert(give(ALICE, "shotgun"));
    fire(ALICE);
    stage.commands[ALICE].weapon = weapon_named("shotgun");
    stage.commands[ALICE].attack = true;
    play(1450);
    ck_assert(!self_of(ALICE)->switching);
    play(BW_TICK_MS);
    ck_assert(self_of(ALICE)->switching);
    ck_assert_ptr_nonnull(heard(BW_SOUND_SWITCH));
    const bw_event shot = play_until(BW_EVENT_SHOT);
    ck_assert_int_eq(shot.weapon, weapon_named("shotgun"));
    ck_assert_int_eq(shot.time_ms, BW_TICK_MS + 1500 + 500);
}
END_TEST

START_TEST(a_weapon_not_held_cannot_be_chosen)
{
    face_off("railgun", 500, NULL);
    const int32_t wishes[] = { weapon_named("rocket"), BW_MAX_WEAPONS, -7 };
    for (int32_t i = 0; i < BW_COUNT(wishes); i++) {
        stage.commands[ALICE].weapon = wishes[i];
        play(1000);
        ck_assert_int_eq(self_of(ALICE)->weapon, weapon_named("railgun"));
    }
}
END_TEST

START_TEST(an_empty_weapon_only_clicks)
{
    face_off("lightning", 1500, NULL);
    stage.commands[ALICE].attack = true;
    play((FULL_AMMO + 1) * 50);
    ck_assert_int_eq(self_of(ALICE)->reload_ms, 500);
    play(2000);
    ck_assert_int_eq(count_of(BW_EVENT_SHOT), FULL_AMMO);
    ck_assert_int_eq(self_of(ALICE)->inventory.ammo[weapon_named("lightning")], 0);
}
END_TEST

START_TEST(haste_shortens_reloads_and_leftover_time_carries)
{
    face_off("machinegun", 1500, NULL);
    ck_assert(give(ALICE, "haste"));
    stage.commands[ALICE].attack = true;
    play(76 * 50);
    ck_assert_int_eq(count_of(BW_EVENT_SHOT), 50);
}
END_TEST

/* The muzzle is 14 ahead of the shooter, and the target's box begins 15 before its origin. */
static const struct {
    const char *weapon;
    float distance;
    int32_t damage;
} reaches[] = {
    { "gauntlet", 60, 50 },
    { "gauntlet", 62, 0 },
    { "lightning", 796, 8 },
    { "lightning", 798, 0 },
};

START_TEST(range_counts_from_the_muzzle)
{
    face_off(reaches[_i].weapon, reaches[_i].distance, NULL);
    fire(ALICE);
    ck_assert_int_eq(damage_to(BOB), reaches[_i].damage);
}
END_TEST

START_TEST(only_the_rail_goes_through_a_player)
{
    face_off(_i ? "railgun" : "lightning", 200, NULL);
    stand(CAROL, 400, WEST);
    fire(ALICE);
    ck_assert_int_gt(damage_to(BOB), 0);
    ck_assert_int_eq(damage_to(CAROL), _i ? 100 : 0);
    ck_assert_int_eq(count_of(BW_EVENT_HIT), 1);
}
END_TEST

START_TEST(pellets_fill_the_spread_and_stay_inside_it)
{
    face_off("shotgun", -500, NULL);
    stage.commands[ALICE].attack = true;
    play(20000);
    float widest = 0;
    for (int32_t i = 0; i < count_of(BW_EVENT_TRACER); i++) {
        const bw_vec3 end = nth(BW_EVENT_TRACER, i).origin;
        widest = bw_max(widest, fabsf(end.y) / (end.x - 14) * 8192);
    }
    ck_assert_int_eq(count_of(BW_EVENT_TRACER), 20 * 11);
    ck_assert_float_eq_tol(widest, 685, 15);
}
END_TEST

START_TEST(a_rocket_has_a_head_start_and_flies_at_900)
{
    face_off("rocket", 1000, NULL);
    fire(ALICE);
    ck_assert_float_eq_tol(stage.world->missiles[0].flight.origin.x, 14 + 45, 0.01F);
    ck_assert_int_eq(play_until(BW_EVENT_DAMAGE).time_ms, 1100);
    ck_assert_int_eq(stage.world->missile_count, 0);
}
END_TEST

START_TEST(a_grenade_bounces_until_its_fuse_ends)
{
    face_off("grenade", -500, NULL);
    fire(ALICE);
    const bw_event burst = play_until(BW_EVENT_BURST);
    ck_assert_int_eq(burst.time_ms, BW_TICK_MS + 2500);
    ck_assert_float_lt(burst.origin.z, 50);
    ck_assert_float_gt(burst.origin.x, 500);
}
END_TEST

START_TEST(a_mine_waits_for_someone_to_come_near)
{
    face_off("mines", -500, NULL);
    fire(ALICE);
    play(5000);
    ck_assert_int_eq(stage.world->missile_count, 1);
    stand(BOB, stage.world->missiles[0].flight.origin.x, WEST);
    ck_assert_int_eq(play_until(BW_EVENT_BURST).time_ms, 5100 + 500);
    ck_assert_int_eq(damage_to(BOB), 100);
}
END_TEST

START_TEST(mines_on_a_player_go_off_as_one_and_spare_their_owner)
{
    face_off("mines", 50, NULL);
    stage.commands[ALICE].attack = true;
    play(1000);
    stage.commands[ALICE].attack = false;
    ck_assert_int_eq(play_until(BW_EVENT_BURST).time_ms, BW_TICK_MS + 10000);
    ck_assert_int_eq(damage_to(BOB), 200);
    ck_assert_int_eq(damage_to(ALICE), 0);
}
END_TEST

void add_weapon_tests(Suite *suite)
{
    TCase *tcase = stage_case(suite, "weapons");
    BW_TEST_ROWS(tcase, a_point_blank_shot_does_full_damage_and_is_one_hit, weapons);
    BW_TEST_ROWS(tcase, a_held_trigger_fires_at_the_weapons_pace, weapons);
    BW_TEST_ROWS(tcase, damage_fades_between_two_distances, fadings);
    tcase_add_test(tcase, an_instant_shot_can_burst_where_it_lands);
    tcase_add_test(tcase, a_switch_waits_for_the_reload_and_then_takes_half_a_second);
    tcase_add_test(tcase, a_weapon_not_held_cannot_be_chosen);
    tcase_add_test(tcase, an_empty_weapon_only_clicks);
    tcase_add_test(tcase, haste_shortens_reloads_and_leftover_time_carries);
    BW_TEST_ROWS(tcase, range_counts_from_the_muzzle, reaches);
    tcase_add_loop_test(tcase, only_the_rail_goes_through_a_player, 0, 2);
    tcase_add_test(tcase, pellets_fill_the_spread_and_stay_inside_it);
    tcase_add_test(tcase, a_rocket_has_a_head_start_and_flies_at_900);
    tcase_add_test(tcase, a_grenade_bounces_until_its_fuse_ends);
    tcase_add_test(tcase, a_mine_waits_for_someone_to_come_near);
    tcase_add_test(tcase, mines_on_a_player_go_off_as_one_and_spare_their_owner);
}
