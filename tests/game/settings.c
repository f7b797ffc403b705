/* The settings that other games' rule sets need, none of which the shipped tables switch on. */
#include "stage.h"

#define SET(...) stage_retable(bw_test_tables(__VA_ARGS__, NULL))

static const bw_inventory *kit_of(int32_t seat)
{
    return &self_of(seat)->inventory;
}

static void shoot_at(int32_t shooter, const char *weapon, int32_t victim)
{
    stand(shooter, 0, EAST);
    stand(victim, 300, WEST);
    equip(shooter, weapon, 50, 0);
    fire(shooter);
}

static void rocket_jump(int32_t seat, int32_t armour)
{
    stand(seat, 0, EAST);
    equip(seat, "rocket", 100, armour);
    stage.commands[seat].move.view.pitch = 90;
    fire(seat);
}

typedef enum source { OWN_ROCKET, MATE, FALL } source;

static const struct {
    source from;
    const char *set, *other_set;
    int32_t health, armour;
} harms[] = {
    { OWN_ROCKET, NULL, NULL, 83, 67 },
    { OWN_ROCKET, "rules.damage.self.health=0", NULL, 100, 67 },
    { OWN_ROCKET, "rules.damage.self.armour=0", NULL, 83, 100 },
    { OWN_ROCKET, "rules.damage.self.health=0", "rules.damage.self.armour=0", 100, 100 },
    { MATE, NULL, NULL, 100, 100 },
    { MATE, "rules.damage.friendly.health=100%", "rules.damage.friendly.armour=100%", 66, 34 },
    { MATE, "rules.damage.friendly.armour=50%", NULL, 100, 67 },
    { MATE, "rules.damage.friendly.armour=300%", NULL, 100, 0 },
    { FALL, NULL, NULL, 97, 93 },
    { FALL, "rules.damage.fall.health=0", NULL, 100, 93 },
    { FALL, "rules.damage.fall.health=0", "rules.damage.fall.armour=0", 100, 100 },
};

START_TEST(health_and_armour_each_take_their_share_of_each_kind_of_damage)
{
    stage_open((stage_def){ .mode = bw_mode_named("tdm") });
    SET(harms[_i].set, harms[_i].other_set);
    stand(ALICE, 0, EAST);
    equip(ALICE, NULL, 100, 100);
    if (harms[_i].from == OWN_ROCKET) {
        rocket_jump(ALICE, 100);
    } else if (harms[_i].from == MATE) {
        shoot_at(CAROL, "railgun", ALICE);
    } else {
        put(ALICE, bw_v3(0, 0, 600), EAST);
        play(1500);
    }
    ck_assert_int_eq(kit_of(ALICE)->health, harms[_i].health);
    ck_assert_int_eq(kit_of(ALICE)->armour, harms[_i].armour);
    ck_assert_int_eq(damage_to(ALICE), 200 - harms[_i].health - harms[_i].armour);
    ck_assert_int_eq(count_of(BW_EVENT_HIT), 0);
    if (harms[_i].from != FALL)
        ck_assert_float_eq_tol(bw_length(self_of(ALICE)->body.velocity), 500, 1);
}
END_TEST

static const struct {
    const char *set, *other_set;
    float on_others, on_oneself;
} pushes[] = {
    { "weapons.*.knockback=80%", NULL, 400, 400 },
    { "weapons.*.knockback=80%", "weapons.*.self_knockback=120%", 400, 600 },
    { "weapons.*.knockback=200%", "rules.combat.push_limit=600", 600, 600 },
    { "rules.combat.self_push_limit=300", NULL, 500, 300 },
    { "rules.combat.self_push_limit=0", "rules.combat.push_limit=300", 300, 500 },
};

START_TEST(the_push_on_oneself_has_its_own_strength_and_limit)
{
    stage_open((stage_def){ 0 });
    SET(pushes[_i].set, pushes[_i].other_set);
    stand(CAROL, 0, EAST);
    equip(CAROL, NULL, TOUGH, 0);
    shoot_at(BOB, "railgun", CAROL);
    ck_assert_float_eq_tol(self_of(CAROL)->body.velocity.x, pushes[_i].on_others, 3);
    stand(BOB, -1000, EAST);
    rocket_jump(ALICE, 0);
    ck_assert_float_eq_tol(self_of(ALICE)->body.velocity.z, pushes[_i].on_oneself, 1);
}
END_TEST

static const struct {
    const char *loadout;
    bool has_items, has_rockets;
    int32_t bullets;
} loadouts[] = { { "pickups", true, false, 100 },
                 { "starting", false, false, 100 },
                 { "full", false, true, 200 } };

START_TEST(one_line_gives_a_loadout_and_clears_the_map)
{
    stage_open(
        (stage_def){ .entities = "- { classname: item_armor_body, origin: [0, 0, 24] }",
                     .set = bw_test_format("rules.spawning.loadout=%s", loadouts[_i].loadout) });
    play(1000);
    ck_assert_int_eq(stage.world->stocked[0], loadouts[_i].has_items);
    ck_assert_int_eq(kit_of(ALICE)->holds[weapon_named("rocket")], loadouts[_i].has_rockets);
    ck_assert_int_eq(kit_of(ALICE)->ammo[weapon_named("machinegun")], loadouts[_i].bullets);
}
END_TEST

static const struct {
    const char *why, *worn;
    int32_t held;
    const char *taken;
    int32_t armour; /* 0 if it is left lying. */
    float absorbs;
} tiers[] = {
    { "bare", NULL, 0, "red_armour", 150, 0.75F },
    { "points shrink to the better tier", "yellow_armour", 25, "red_armour", 172, 0.75F },
    { "and grow to the lesser", "red_armour", 22, "yellow_armour", 125, 0.66F },
    { "up to its limit", "red_armour", 131, "yellow_armour", 150, 0.66F },
    { "nobody is made weaker", "red_armour", 133, "yellow_armour", 0, 0.75F },
    { "a shard keeps the tier", "red_armour", 50, "armour_shard", 55, 0.75F },
    { "unless that has worn away", "red_armour", 0, "armour_shard", 5, 0.5F },
};

START_TEST(armour_is_converted_to_the_tier_that_is_picked_up)
{
    stage_open((stage_def){ 0 });
    const char *worn = tiers[_i].worn ? tiers[_i].worn : "armour_shard";
    /* The item worn first is cut down to the points that the row starts from. */
    SET("items.red_armour.absorbs=75%", "items.yellow_armour.absorbs=66%",
        bw_test_format("items.%s.amount=%d", worn, tiers[_i].held));
    stand(ALICE, 0, EAST);
    equip(ALICE, NULL, TOUGH, 0);
    ck_assert(give(ALICE, worn));
    SET("rules.health.armour_absorbs=50%", "items.red_armour.absorbs=75%",
        "items.red_armour.amount=150", "items.yellow_armour.absorbs=66%",
        "items.yellow_armour.amount=100", "items.yellow_armour.limit=150");
    ck_assert_msg(give(ALICE, tiers[_i].taken) == (tiers[_i].armour > 0), "%s", tiers[_i].why);
    const int32_t armour = tiers[_i].armour ? tiers[_i].armour : tiers[_i].held;
    ck_assert_msg(kit_of(ALICE)->armour == armour, "%s: %d", tiers[_i].why, kit_of(ALICE)->armour);
    shoot_at(BOB, "lightning", ALICE);
    ck_assert_int_eq(armour - kit_of(ALICE)->armour, (int32_t)ceilf(8 * tiers[_i].absorbs));
}
END_TEST

static const struct {
    int32_t health, dies_after_s, back_after_s;
} megas[] = { { 10, 0, 10 + 35 }, { 30, 0, 30 + 35 }, { 90, 4, 4 + 35 } };

START_TEST(the_wait_for_a_health_item_starts_once_it_has_worn_off)
{
    stage_open((stage_def){ .entities = "- { classname: item_health_mega, origin: [0, 0, 24] }",
                            .set = "items.mega_health.wears_off=yes" });
    stand(ALICE, 0, EAST);
    equip(ALICE, NULL, megas[_i].health, 0);
    const int32_t taken_ms = play_until(BW_EVENT_PICKUP).time_ms;
    stand(ALICE, 500, EAST);
    play(megas[_i].dies_after_s * 1000);
    stage.commands[ALICE].suicide = megas[_i].dies_after_s > 0;
    play(BW_TICK_MS);
    stage.commands[ALICE].suicide = false;
    const int32_t waited_ms = play_until(BW_EVENT_RESTOCK).time_ms - taken_ms;
    ck_assert_float_eq_tol(bw_seconds(waited_ms), (float)megas[_i].back_after_s, 1);
}
END_TEST

START_TEST(rings_put_each_pellet_in_its_place_in_every_shot)
{
    stage_open((stage_def){ .seed = (uint64_t)_i });
    SET("weapons.shotgun.spread_shape=rings", "weapons.shotgun.pattern.rings=3",
        "weapons.shotgun.pellets=20", "weapons.shotgun.spread=5");
    put(ALICE, bw_v3(1800, 0, STANDING), EAST);
    equip(ALICE, "shotgun", 100, 0);
    fire(ALICE);
    const bw_vec3 muzzle = nth(BW_EVENT_SHOT, 0).origin;
    for (int32_t i = 0; i < 20; i++) {
        const int32_t ring = bw_imin(i / 6, 2);
        const float turn = (float)(i - 6 * ring) * (ring == 2 ? 45.F : 60.F) + (ring == 1 ? 30 : 0);
        const bw_vec3 line = bw_sub(nth(BW_EVENT_TRACER, i).origin, muzzle);
        const float radius = line.x * bw_tan(5) * (float)(ring + 1) / 3;
        ck_assert_float_eq_tol(-line.y, radius * bw_cos(turn), 0.1F);
        ck_assert_float_eq_tol(line.z, radius * bw_sin(turn), 0.1F);
    }
}
END_TEST

static const struct {
    const char *set;
    int32_t saved_ms;
} switches[] = { { "weapons.machinegun.lower=50ms", 150 },
                 { "weapons.railgun.raise=1s", -750 },
                 { "weapons.railgun.lower=1s", 0 },
                 { "weapons.machinegun.raise=1s", 0 } };

static int32_t time_to_draw_the_railgun(const char *set)
{
    stage_open((stage_def){ .set = set });
    stand(ALICE, 0, EAST);
    equip(ALICE, "machinegun", 100, 0);
    ck_assert(give(ALICE, "railgun"));
    stage.commands[ALICE].weapon = weapon_named("railgun");
    int32_t taken_ms = 0;
    do {
        play(BW_TICK_MS);
        taken_ms += BW_TICK_MS;
    } while (self_of(ALICE)->switching);
    stage_close();
    return taken_ms;
}

START_TEST(a_switch_takes_one_weapons_lowering_and_the_others_raising)
{
    const int32_t usual_ms = time_to_draw_the_railgun(NULL);
    ck_assert_int_eq(usual_ms - time_to_draw_the_railgun(switches[_i].set), switches[_i].saved_ms);
}
END_TEST

static const struct {
    const char *why, *set;
    int32_t health, armour, gained;
} bites[] = {
    { "half of the health taken", NULL, 200, 0, 50 },
    { "armour gives nothing", NULL, 200, 100, 17 },
    { "nor does overkill", NULL, 20, 0, 10 },
    { "up to the limit", "rules.health.vampirism_limit=60", 200, 0, 10 },
    { "which takes nothing away", "rules.health.vampirism_limit=10", 200, 0, 0 },
};

START_TEST(a_vampire_gains_a_share_of_the_health_taken)
{
    stage_open((stage_def){ 0 });
    SET("rules.health.vampirism=50%", bites[_i].set);
    stand(ALICE, 0, EAST);
    equip(ALICE, NULL, bites[_i].health, bites[_i].armour);
    shoot_at(BOB, "railgun", ALICE);
    ck_assert_msg(kit_of(BOB)->health == 50 + bites[_i].gained, "%s: %d", bites[_i].why,
                  kit_of(BOB)->health);
}
END_TEST

START_TEST(everyone_regenerates_up_to_normal_health)
{
    stage_open((stage_def){ .set = "rules.health.regeneration=7" });
    equip(ALICE, NULL, 83, 0);
    static const int32_t expected[] = { 90, 97, 100, 100 };
    for (int32_t i = 0; i < BW_COUNT(expected); i++) {
        play(1000);
        ck_assert_int_eq(kit_of(ALICE)->health, expected[i]);
    }
}
END_TEST

START_TEST(armour_can_last_while_health_ebbs)
{
    stage_open((stage_def){ .set = "rules.health.armour_ebb=0" });
    equip(ALICE, NULL, 150, 150);
    play(3000);
    ck_assert_int_eq(kit_of(ALICE)->health, 147);
    ck_assert_int_eq(kit_of(ALICE)->armour, 150);
}
END_TEST

void add_setting_tests(Suite *suite)
{
    TCase *tcase = stage_case(suite, "settings");
    BW_TEST_ROWS(tcase, health_and_armour_each_take_their_share_of_each_kind_of_damage, harms);
    BW_TEST_ROWS(tcase, the_push_on_oneself_has_its_own_strength_and_limit, pushes);
    BW_TEST_ROWS(tcase, one_line_gives_a_loadout_and_clears_the_map, loadouts);
    BW_TEST_ROWS(tcase, armour_is_converted_to_the_tier_that_is_picked_up, tiers);
    BW_TEST_ROWS(tcase, the_wait_for_a_health_item_starts_once_it_has_worn_off, megas);
    tcase_add_loop_test(tcase, rings_put_each_pellet_in_its_place_in_every_shot, 0, 2);
    BW_TEST_ROWS(tcase, a_switch_takes_one_weapons_lowering_and_the_others_raising, switches);
    BW_TEST_ROWS(tcase, a_vampire_gains_a_share_of_the_health_taken, bites);
    tcase_add_test(tcase, everyone_regenerates_up_to_normal_health);
    tcase_add_test(tcase, armour_can_last_while_health_ebbs);
}
