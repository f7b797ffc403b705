/* What bots make of weapons and items that data alone has changed. */
#include "../bots.h"
#include "brain/combat/seeds.h"

static float share_of_trips_for_ammo(const char *pack)
{
    enum { SEATS = 6, DURATION_MS = 240000 };
    stage_open((stage_def){ .map = bw_test_read(bw_test_source("data/maps/cloister.yaml")),
                            .seats = SEATS,
                            .seed = 1 });
    const bw_tables_def def = { bw_test_source("data"), .packs = &pack,
                                .pack_count = pack != NULL };
    bw_diagnostics problems = { 0 };
    bw_tables *tables;
    ck_assert(bw_tables_load(&def, &tables, &problems));
    bw_diagnostics_free(&problems);
    stage_retable(tables);
    for (int32_t seat = 0; seat < SEATS; seat++)
        seat_bot(seat, "average", (uint64_t)seat);
    bw_pick last[SEATS] = { { BW_STOP_NONE, 0, 0 } };
    int32_t trips = 0;
    int32_t for_ammo = 0;
    while (stage.world->time_ms < DURATION_MS) {
        act(BW_TICK_MS);
        for (int32_t seat = 0; seat < SEATS; seat++) {
            const bw_pickup_plan *plan = &seated.bots[seat]->plan;
            /* Snatching what lies within a step is no trip. */
            if (plan->next.kind != BW_STOP_NONE && !plan->is_grab &&
                (plan->next.kind != last[seat].kind || plan->next.index != last[seat].index)) {
                trips++;
                for_ammo += tables->items[plan->next.item].kind == BW_ITEM_AMMO;
            }
            last[seat] = plan->next;
        }
    }
    ck_assert_int_gt(trips, 100);
    remove_bots();
    return (float)for_ammo / (float)trips;
}

START_TEST(under_less_a_larger_share_of_trips_is_for_ammo)
{
    const float usual = share_of_trips_for_ammo(NULL);
    const float less = share_of_trips_for_ammo("less");
    ck_assert_msg(less > 2 * usual && less > usual + 0.02F, "%.3f, against %.3f", less, usual);
}
END_TEST

static bw_skill expert_of(const bw_tables *tables)
{
    bw_skill skill;
    bw_error err;
    ck_assert(bw_tables_skill(tables, "expert", &skill, &err));
    return skill;
}

START_TEST(derived_rates_come_near_the_measured_ones)
{
    bw_tables *tables = bw_test_tables(NULL);
    const bw_skill skill = expert_of(tables);
    for (int32_t i = 0; i < tables->weapon_count; i++) {
        const bw_weapon *measured = &tables->weapons[i];
        bw_weapon unmeasured = *measured;
        float hit_error = 0;
        float fire_error = 0;
        for (int32_t zone = 0; zone < BW_ZONES; zone++) {
            unmeasured.measured_hit_rate[zone / BW_ZONE_DISTANCES][zone % BW_ZONE_DISTANCES] =
                BW_AUTO;
            unmeasured.measured_fire_rate[zone / BW_ZONE_DISTANCES][zone % BW_ZONE_DISTANCES] =
                BW_AUTO;
            hit_error += fabsf(bw_seed_hit_rate(&tables->rules, &skill, &unmeasured, zone) -
                               bw_seed_hit_rate(&tables->rules, &skill, measured, zone));
            fire_error += fabsf(bw_seed_fire_rate(&skill, &unmeasured, zone) -
                                bw_seed_fire_rate(&skill, measured, zone));
        }
        ck_assert_msg(hit_error / BW_ZONES < 0.05F && fire_error / BW_ZONES < 0.2F,
                      "%s: off by %.3f and %.3f", measured->name, hit_error / BW_ZONES,
                      fire_error / BW_ZONES);
    }
    bw_tables_destroy(tables);
}
END_TEST

static float far_rocket_seed(const char *set, const char *other_set)
{
    bw_tables *tables = bw_test_tables(set, other_set, NULL);
    const bw_skill skill = expert_of(tables);
    const float seed = bw_seed_hit_rate(&tables->rules, &skill,
                                        &tables->weapons[bw_tables_weapon(tables, "rocket")],
                                        BW_PITCH_LEVEL * BW_ZONE_DISTANCES + 2);
    bw_tables_destroy(tables);
    return seed;
}

START_TEST(a_measured_rate_follows_a_later_change_to_the_weapon)
{
    const float measured = far_rocket_seed(NULL, NULL);
    ck_assert_float_gt(far_rocket_seed("weapons.rocket.speed=5000", NULL), 3 * measured);
    ck_assert_float_lt(far_rocket_seed("weapons.rocket.spread=30", NULL), measured);
    ck_assert_float_eq_tol(far_rocket_seed("weapons.rocket.speed=901", NULL), measured, 0.001F);
    ck_assert_float_eq(far_rocket_seed("weapons.rocket.max_ammo=9", NULL), measured);
    ck_assert_float_eq(
        far_rocket_seed("weapons.rocket.speed=5000", "weapons.rocket.hit_rate.level.far=25%"),
        0.25F);
}
END_TEST

static bw_tables *format_1_tables(int32_t set_count)
{
    static const char *const sets[] = { "weapons.rocket.speed=5000", "weapons.rocket.reload=3s",
                                        "weapons.rocket.hit_rate.level.far=25%",
                                        "weapons.rocket.fire_rate.level.far=25%" };
    const bw_tables_def def = { bw_test_source("tests/frozen/data-0.1"), .sets = sets,
                                .set_count = set_count };
    bw_diagnostics problems = { 0 };
    bw_tables *tables;
    ck_assert(bw_tables_load(&def, &tables, &problems));
    bw_diagnostics_free(&problems);
    return tables;
}

START_TEST(over_format_1_one_written_rate_leaves_the_others_following_the_weapon)
{
    bw_tables *plain = format_1_tables(2);
    bw_tables *written = format_1_tables(4);
    const bw_skill skill = expert_of(plain);
    const int32_t rocket = bw_tables_weapon(plain, "rocket");
    const bw_weapon *before = &plain->weapons[rocket];
    const bw_weapon *after = &written->weapons[rocket];
    for (int32_t zone = 0; zone < BW_ZONES; zone++) {
        const bool is_written = zone == BW_PITCH_LEVEL * BW_ZONE_DISTANCES + 2;
        const float hit = bw_seed_hit_rate(&plain->rules, &skill, before, zone);
        ck_assert(hit != before->hit_rate[zone / BW_ZONE_DISTANCES][zone % BW_ZONE_DISTANCES]);
        ck_assert_float_eq(bw_seed_hit_rate(&plain->rules, &skill, after, zone),
                           is_written ? 0.25F : hit);
        ck_assert_float_eq(bw_seed_fire_rate(&skill, after, zone),
                           is_written ? 0.25F : bw_seed_fire_rate(&skill, before, zone));
    }
    bw_tables_destroy(plain);
    bw_tables_destroy(written);
}
END_TEST

START_TEST(a_weapon_that_fades_is_chosen_only_from_near)
{
    open_hall("", "", 2, 1);
    SET("weapons.railgun.falloff.start=300", "weapons.railgun.falloff.end=600",
        "weapons.railgun.falloff.keeps=5%");
    stand(ALICE, -700, EAST);
    stand(BOB, _i ? 300 : -450, WEST);
    equip(ALICE, "machinegun", TOUGH, 0);
    arm(ALICE, "railgun");
    equip(BOB, NULL, 100, 0);
    bw_bot *bot = seat_bot(ALICE, "expert", 1);
    seated.stands_still[ALICE] = true;
    bot->overrides.off = 1U << BW_SWITCH_TRIGGER;
    act(3000);
    ck_assert_int_eq(bot->weapon, weapon_named(_i ? "machinegun" : "railgun"));
}
END_TEST

START_TEST(each_shipped_weapon_kills_in_a_bots_hands)
{
    open_hall("", "", 2, 1);
    for (int32_t weapon = 0; weapon < stage.tables->weapon_count; weapon++) {
        const char *name = stage.tables->weapons[weapon].name;
        while (!self_of(BOB)->alive || stage.world->missile_count > 0)
            play(BW_TICK_MS);
        stand(ALICE, -200, EAST);
        stand(BOB, 200, WEST);
        equip(ALICE, name, TOUGH, 0);
        equip(BOB, NULL, 100, 0);
        seat_bot(ALICE, "expert", 1);
        const int32_t last_ms = stage.world->time_ms + 20000;
        while (self_of(BOB)->alive && stage.world->time_ms < last_ms)
            act(BW_TICK_MS);
        ck_assert_msg(!self_of(BOB)->alive && nth(BW_EVENT_DEATH, weapon).weapon == weapon,
                      "%s did not kill", name);
        stage.commands[ALICE] = (bw_command){ .weapon = BW_NONE };
    }
}
END_TEST

START_TEST(a_bot_saves_its_ammo_until_a_shield_ends)
{
    open_hall("", "", 2, 1);
    stand(ALICE, -200, EAST);
    stand(BOB, 200, WEST);
    equip(ALICE, "machinegun", TOUGH, 0);
    equip(BOB, NULL, TOUGH, 0);
    ck_assert(give(BOB, "invulnerability"));
    stage.commands[BOB].use = true;
    play(BW_TICK_MS);
    seat_bot(ALICE, "expert", 1);
    seated.stands_still[ALICE] = true;
    act(9500);
    ck_assert_int_eq(shots_of("machinegun"), 0);
    act(2500);
    ck_assert_int_gt(shots_of("machinegun"), 5);
}
END_TEST

void add_variant_tests(Suite *suite)
{
    TCase *tcase = bot_case(suite, "variants");
    tcase_add_test(tcase, under_less_a_larger_share_of_trips_is_for_ammo);
    tcase_add_test(tcase, derived_rates_come_near_the_measured_ones);
    tcase_add_test(tcase, a_measured_rate_follows_a_later_change_to_the_weapon);
    tcase_add_test(tcase, over_format_1_one_written_rate_leaves_the_others_following_the_weapon);
    tcase_add_loop_test(tcase, a_weapon_that_fades_is_chosen_only_from_near, 0, 2);
    tcase_add_test(tcase, a_bot_saves_its_ammo_until_a_shield_ends);
    tcase_add_test(tcase, each_shipped_weapon_kills_in_a_bots_hands);
}
