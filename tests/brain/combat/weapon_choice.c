/* Zones, learning and the choice of weapon. */
#include "brain/combat/weapon_choice.h"
#include "../bots.h"

START_TEST(zone_shares_add_up_to_one_everywhere)
{
    open_hall("", "", 1, 1);
    bw_random random = bw_random_seeded(1, 0);
    for (int32_t i = 0; i < 1000; i++) {
        const float distance = bw_random_between(&random, 0, 3000);
        const bw_situation at =
            bw_situation_at(&stage.tables->rules, distance, bw_random_between(&random, -90, 90));
        float score = 0;
        for (int32_t j = 0; j < 4; j++) {
            ck_assert(at.shares[j] >= 0 && at.zones[j] >= 0 && at.zones[j] < BW_ZONES);
            score += at.shares[j];
        }
        ck_assert_float_eq_tol(score, 1, 1e-5F);
    }
}
END_TEST

/* Halfway and then three quarters of the way from close to mid, and four fifths toward level. */
static const struct {
    float distance, close_low, close_level, mid_low, mid_level;
} splits[] = { { 288, 0.10F, 0.40F, 0.10F, 0.40F }, { 336, 0.05F, 0.20F, 0.15F, 0.60F } };

START_TEST(a_shot_is_shared_among_the_four_nearest_zones)
{
    open_hall("", "", 1, 1);
    const bw_situation at = bw_situation_at(&stage.tables->rules, splits[_i].distance, 6);
    float shares[BW_ZONE_PITCHES][BW_ZONE_DISTANCES] = { 0 };
    for (int32_t i = 0; i < 4; i++)
        shares[at.zones[i] / BW_ZONE_DISTANCES][at.zones[i] % BW_ZONE_DISTANCES] += at.shares[i];
    ck_assert_float_eq_tol(shares[BW_PITCH_DOWN][0], splits[_i].close_low, 1e-5F);
    ck_assert_float_eq_tol(shares[BW_PITCH_LEVEL][0], splits[_i].close_level, 1e-5F);
    ck_assert_float_eq_tol(shares[BW_PITCH_DOWN][1], splits[_i].mid_low, 1e-5F);
    ck_assert_float_eq_tol(shares[BW_PITCH_LEVEL][1], splits[_i].mid_level, 1e-5F);
}
END_TEST

START_TEST(time_to_kill_agrees_with_playing_the_odds_out)
{
    bw_random random = bw_random_seeded(8, (uint64_t)_i);
    bw_weapon_estimate odds = { .damage = 25, .in_range = 1 };
    odds.reload = bw_random_between(&random, 0.05F, 1.5F);
    odds.hit_rate = bw_random_between(&random, 0.1F, 0.9F);
    odds.fire_rate = bw_random_between(&random, 0.3F, 1);
    const float health = _i == 0 ? 10 : 25 * (float)_i;
    enum { FIGHTS = 20000 };
    double total = 0;
    for (int32_t fight = 0; fight < FIGHTS; fight++) {
        int32_t hits = bw_random_chance(&random, odds.hit_rate);
        while ((float)hits * odds.damage < health) {
            do
                total += (double)odds.reload;
            while (!bw_random_chance(&random, odds.fire_rate));
            hits += bw_random_chance(&random, odds.hit_rate);
        }
    }
    ck_assert_double_eq_tol(total / FIGHTS / (double)bw_time_to_kill(&odds, health), 1, 0.06);
}
END_TEST

START_TEST(time_to_kill_allows_for_the_spare_part_of_an_uneven_last_hit)
{
    open_hall("", "", 1, 1);
    const bw_weapon *weapon = &stage.tables->weapons[weapon_named(_i ? "rocket" : "shotgun")];
    const bw_weapon_estimate odds =
        bw_estimate_from_rates(&stage.tables->rules, weapon, 400, 0.2F, 1);
    bw_random random = bw_random_seeded(9, 0);
    enum { FIGHTS = 20000, HEALTH = 125 };
    int32_t reloads = -FIGHTS;
    for (int32_t fight = 0; fight < FIGHTS; fight++)
        for (float dealt = 0; dealt < HEALTH; reloads++)
            if (bw_random_chance(&random, odds.hit_rate))
                dealt += odds.damage * bw_random_between(&random, 0.3F, 1.7F);
    ck_assert_float_eq_tol((float)reloads * odds.reload / FIGHTS / bw_time_to_kill(&odds, HEALTH),
                           1, 0.06F);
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
    { "rockets beat bullets", "rocket", NULL, 240, "rocket" },
    { "unless they would burst too near", "rocket", NULL, 90, "machinegun" },
    { "or bullets are made strong", "rocket", "weapons.machinegun.damage=40", 240, "machinegun" },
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
    bw_weapon_scores scores;
    bw_momentum_finish(&bot->momentum.weapon);
    bw_score_weapons(bot, BOB, &scores);
    const int32_t weapon = scores.weapons[scores.best].weapon;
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
    seated.stands_still[ALICE] = true;
    const bw_situation mid = bw_situation_at(&stage.tables->rules, 384, 0);
    const float seeded = bw_experience_rates(bot, weapon_named("railgun"), &mid).hit;
    act(10000);
    const float learned = bw_experience_rates(bot, weapon_named("railgun"), &mid).hit;
    ck_assert_float_gt(learned, seeded + 0.1F);

    bw_tables *tables = bw_test_tables("weapons.rocket.damage=5", NULL);
    bw_bot_retable(bot, tables, &bot->skill, seated.nav);
    stage_retable(tables);
    ck_assert_float_eq(bw_experience_rates(bot, weapon_named("railgun"), &mid).hit, learned);
}
END_TEST

void add_weapon_choice_tests(Suite *suite)
{
    TCase *tcase = bot_case(suite, "choices");
    tcase_add_test(tcase, zone_shares_add_up_to_one_everywhere);
    BW_TEST_ROWS(tcase, a_shot_is_shared_among_the_four_nearest_zones, splits);
    tcase_add_loop_test(tcase, time_to_kill_agrees_with_playing_the_odds_out, 0, 6);
    tcase_add_loop_test(tcase, time_to_kill_allows_for_the_spare_part_of_an_uneven_last_hit, 0, 2);
    BW_TEST_ROWS(tcase, the_weapon_chosen_follows_from_the_tables, choices);
    tcase_add_test(tcase, what_was_learned_survives_new_tables);
}
