/* Zones, learning and the choice of weapon. */
#include "brain/weapon_choice.h"
#include "cast.h"

START_TEST(zone_shares_add_up_to_one_everywhere)
{
    open_hall("", "", 1, 1);
    bw_random random = bw_random_seeded(1, 0);
    for (int32_t i = 0; i < 1000; i++) {
        const float distance = bw_random_between(&random, 0, 3000);
        const bw_situation at =
            bw_situation_at(&stage.tables->rules, distance, bw_random_between(&random, -90, 90));
        float sum = 0;
        for (int32_t j = 0; j < 4; j++) {
            ck_assert(at.shares[j] >= 0 && at.zones[j] >= 0 && at.zones[j] < BW_ZONES);
            sum += at.shares[j];
        }
        ck_assert_float_eq_tol(sum, 1, 1e-5F);
    }
}
END_TEST

static const struct {
    const char *why, *weapon, *set;
    float distance;
    const char *chosen;
} choices[] = {
    { "the shotgun is for near", "shotgun", NULL, 150, "shotgun" },
    { "and not for far", "shotgun", NULL, 1200, "machinegun" },
    { "lightning is for its range", "lightning", NULL, 400, "lightning" },
    { "and not beyond", "lightning", NULL, 1000, "machinegun" },
    { "rockets beat bullets", "rocket", NULL, 400, "rocket" },
    { "unless they are made slow", "rocket", "weapons.rocket.speed=100", 400, "machinegun" },
    { "or bullets are made strong", "rocket", "weapons.machinegun.damage=40", 400, "machinegun" },
};

START_TEST(the_weapon_chosen_follows_from_the_tables)
{
    open_hall("", "", 2, 1);
    SET(choices[_i].set);
    stand(ALICE, -700, EAST);
    stand(BOB, choices[_i].distance - 700, EAST);
    equip(ALICE, "gauntlet", TOUGH, 0);
    equip(BOB, NULL, TOUGH, 0);
    arm(ALICE, "machinegun");
    arm(ALICE, choices[_i].weapon);
    bw_bot *bot = seat_bot(ALICE, "average", 1);
    act(BW_TICK_MS);
    bw_weighing weighing;
    bw_momentum_finish(&bot->momentum.weapon);
    bw_weigh_weapons(bot, BOB, &weighing);
    const int32_t weapon = weighing.sums[weighing.best].weapon;
    ck_assert_msg(weapon == weapon_named(choices[_i].chosen), "%s: chose %s", choices[_i].why,
                  stage.tables->weapons[weapon].name);
}
END_TEST

START_TEST(what_was_learned_survives_new_tables)
{
    open_hall("", "", 2, 1);
    stand(ALICE, 0, EAST);
    stand(BOB, 384, EAST);
    equip(ALICE, "railgun", TOUGH, 0);
    equip(BOB, NULL, TOUGH, 0);
    bw_bot *bot = seat_bot(ALICE, "average", 1);
    cast.rooted[ALICE] = true;
    const bw_situation mid = bw_situation_at(&stage.tables->rules, 384, 0);
    const float seeded = bw_experience_rates(bot, weapon_named("railgun"), &mid).hit;
    act(10000);
    const float learned = bw_experience_rates(bot, weapon_named("railgun"), &mid).hit;
    ck_assert_float_gt(learned, seeded + 0.1F);

    bw_tables *tables = bw_test_tables("weapons.rocket.damage=5", NULL);
    bw_bot_retable(bot, tables, &bot->skill, cast.nav);
    stage_retable(tables);
    ck_assert_float_eq(bw_experience_rates(bot, weapon_named("railgun"), &mid).hit, learned);
}
END_TEST

void add_choice_tests(Suite *suite)
{
    TCase *tcase = cast_case(suite, "choices");
    tcase_add_test(tcase, zone_shares_add_up_to_one_everywhere);
    BW_TEST_ROWS(tcase, the_weapon_chosen_follows_from_the_tables, choices);
    tcase_add_test(tcase, what_was_learned_survives_new_tables);
}
