/* Nothing is lost to a full list, however busy the tables or the map make a match. */
#include "base/random.h"
#include "stage.h"

#define RETABLE(...) stage_retable(bw_test_tables(__VA_ARGS__, NULL))

static int32_t sounds_of(bw_sound_kind kind)
{
    int32_t count = 0;
    for (int32_t i = 0; i < stage.world->sound_count; i++)
        count += stage.world->sounds[i].kind == kind;
    return count;
}

static void arm_with_flak(bw_random *random)
{
    const bool sticks = bw_random_chance(random, 0.3F);
    RETABLE(bw_test_format("weapons.grenade.pellets=%d", 20 + bw_random_below(random, 30)),
            bw_test_format("weapons.grenade.reload=%dms", 10 + bw_random_below(random, 200)),
            bw_test_format("weapons.grenade.fuse=%dms", 1000 + bw_random_below(random, 2000)),
            bw_test_format("weapons.grenade.sticks=%s", sticks ? "yes" : "no"),
            bw_test_format("weapons.grenade.bounce=%s", sticks ? "0%" : "60%"),
            "weapons.grenade.stuck_life=2s", "weapons.grenade.spread=8",
            "weapons.grenade.ammo_per_shot=0", "weapons.grenade.damage=0",
            "weapons.grenade.splash_damage=0");
}

START_TEST(every_projectile_that_is_fired_bursts_and_is_heard)
{
    bw_random random = bw_random_seeded((uint64_t)_i, 0);
    stage_open((stage_def){ .seats = 1 });
    stand(ALICE, 0, EAST);
    int32_t fired = 0, heard_bursts = 0;
    /* The second weapon takes over while the first one's projectiles are still out. */
    for (int32_t round = 0; round < 3; round++) {
        if (round < 2) {
            arm_with_flak(&random);
            equip(ALICE, "grenade", TOUGH, 0);
            give(ALICE, "haste");
        }
        stage.commands[ALICE].attack = round < 2;
        const int32_t shots = count_of(BW_EVENT_SHOT);
        for (int32_t time_ms = 0; time_ms < 8000; time_ms += BW_TICK_MS) {
            play(BW_TICK_MS);
            heard_bursts += sounds_of(BW_SOUND_BURST);
        }
        fired += (count_of(BW_EVENT_SHOT) - shots) *
                 stage.tables->weapons[weapon_named("grenade")].pellets;
    }
    ck_assert_int_gt(fired, 1500);
    ck_assert_int_eq(count_of(BW_EVENT_BURST), fired);
    ck_assert_int_eq(heard_bursts, fired);
}
END_TEST

START_TEST(a_weapon_past_the_limit_is_refused)
{
    const char *sets[] = { "weapons.nailgun.pellets=100", "weapons.nailgun.reload=50ms",
                           "weapons.nailgun.fuse=14s", "weapons.nailgun.fuse=15s" };
    bw_tables_def def = { .data_dir = bw_test_source("data"), .sets = sets, .set_count = 3 };
    bw_diagnostics problems = { 0 };
    ck_assert(bw_tables_load(&def, &stage.tables, &problems));
    def.set_count++;
    bw_tables *refused;
    ck_assert(!bw_tables_load(&def, &refused, &problems));
    bw_assert_contains(problems.list.items[problems.list.count - 1].message,
                       "30400 of them from nailgun, and the limit is 30000");
    bw_diagnostics_free(&problems);
}
END_TEST

START_TEST(every_death_leaves_its_drop_and_its_blast)
{
    enum { DEATHS = 60 };
    stage_open((stage_def){ .seats = 2 });
    RETABLE("rules.spawning.delay=0s", "rules.spawning.forced=0s", "items.kamikaze.blast.fuse=20s",
            "items.kamikaze.blast.damage=1", "items.kamikaze.blast.wave_radius=0");
    stand(ALICE, 0, EAST);
    for (int32_t death = 0; death < DEATHS; death++) {
        stand(BOB, 300, EAST);
        equip(BOB, "rocket", 100, 0);
        give(BOB, "kamikaze");
        equip(ALICE, "railgun", TOUGH, 0);
        fire(ALICE);
    }
    ck_assert_int_eq(count_of(BW_EVENT_DEATH), DEATHS);
    ck_assert_int_eq(stage.world->drop_count, DEATHS);
    play(25000);
    ck_assert_int_eq(damage_to(ALICE), DEATHS);
}
END_TEST

START_TEST(a_busy_map_loses_no_activation_and_no_shot)
{
    enum { RELAYS = 40, SHOOTERS = 30 };
    bw_text entities = { 0 };
    bw_text_format(&entities, "- { classname: trigger_always, target: a }\n");
    for (int32_t i = 0; i < RELAYS; i++)
        bw_text_format(&entities, "- { classname: target_relay, targetname: a, target: b }\n");
    for (int32_t i = 0; i < SHOOTERS; i++)
        bw_text_format(&entities,
                       "- { classname: shooter_rocket, targetname: b, origin: [0, %d, 500] }\n", i);
    stage_open((stage_def){ .entities = bw_text_string(&entities) });
    bw_text_free(&entities);
    play(500);
    ck_assert_int_eq(stage.world->missile_count, (intmax_t)RELAYS * SHOOTERS);
}
END_TEST

void add_capacity_tests(Suite *suite)
{
    TCase *tcase = stage_case(suite, "capacity");
    tcase_add_loop_test(tcase, every_projectile_that_is_fired_bursts_and_is_heard, 0, 6);
    tcase_add_test(tcase, a_weapon_past_the_limit_is_refused);
    tcase_add_test(tcase, every_death_leaves_its_drop_and_its_blast);
    tcase_add_test(tcase, a_busy_map_loses_no_activation_and_no_shot);
}
