/* The search among many settings, steering made-up matches whose true figures are known. */
#include "lab/goals/balancer.h"

#include <math.h>
#include <string.h>

#include "../suite.h"

enum { MAPS = 2, KILLS = 250, RUNS = 3 };

/** How much each is used at the start. The second map has no grenade, and suits the railgun. */
static const struct {
    const char *name;
    double strengths[MAPS];
} armoury[] = { { "rocket", { 40, 30 } }, { "railgun", { 15, 40 } }, { "lightning", { 20, 15 } },
                { "shotgun", { 8, 5 } },  { "plasma", { 16, 10 } },  { "grenade", { 1, 0 } } };

typedef struct made_up {
    bw_goals goals;
    bw_parameter settings[BW_MAX_PARAMETERS];
    int32_t setting_count, played, limit;
    bw_random random;
} made_up;

static double strength(const made_up *game, const double *values, int weapon, int32_t map)
{
    double found = armoury[weapon].strengths[map];
    for (int32_t k = 0; k < game->setting_count; k++) {
        const bw_parameter *setting = &game->settings[k];
        const double power = bw_has_ending(setting->name, ".damage")   ? 2.5
                             : bw_has_ending(setting->name, ".reload") ? -1.5
                                                                       : 0;
        if (!isnan(values[k]) && strcmp(setting->record, armoury[weapon].name) == 0)
            found *= pow(values[k] / setting->now.number, power);
    }
    return found;
}

static double share_on(const made_up *game, const double *values, const char *name, int32_t map)
{
    double own = 0, all = 0;
    for (int weapon = 0; weapon < BW_COUNT(armoury); weapon++) {
        all += strength(game, values, weapon, map);
        own += strcmp(armoury[weapon].name, name) == 0 ? strength(game, values, weapon, map) : 0;
    }
    return own / all;
}

static int32_t play(void *context, const bw_probe *probes, int32_t count)
{
    made_up *game = context;
    count = bw_imin(count, game->limit - game->played);
    for (const bw_probe *probe = probes; probe < probes + count; probe++) {
        for (int32_t i = 0; i < game->goals.figures.count; i++) {
            const double share =
                share_on(game, probe->values, game->goals.figures.items[i].subject, probe->map);
            probe->seen[i] = (bw_sighting){ { 0, KILLS }, share > 0 };
            for (int kill = 0; share > 0 && kill < KILLS; kill++)
                probe->seen[i].ratio.part += bw_random_chance(&game->random, (float)share);
        }
    }
    game->played += count;
    return count;
}

static bool is_never_late(void *context)
{
    (void)context;
    return false;
}

static bw_balancer *search(made_up *game, const bw_tables *tables, const char *const *texts,
                           uint64_t seed)
{
    static const char *const maps[MAPS] = { "first", "second" };
    bw_goals_def def = { .texts = texts };
    while (texts[def.count])
        def.count++;
    bw_error err;
    ck_assert(bw_goals_read(&def, tables, NULL, &(bw_roster){ 0 }, false, &game->goals, &err));
    ck_assert(bw_goals_place(&game->goals, maps, MAPS, &err));
    game->random = bw_random_seeded(seed, 0);
    return bw_balancer_run(&(bw_balancer_def){ tables,
                                               &game->goals,
                                               game->settings,
                                               &game->setting_count,
                                               &game->goals.pool,
                                               MAPS,
                                               seed,
                                               { play, game },
                                               is_never_late });
}

static void assert_goals_truly_hold(const made_up *game, const double *values)
{
    for (int32_t i = 0; i < game->goals.items.count; i++) {
        const bw_goal *goal = &game->goals.items.items[i];
        const char *name = game->goals.figures.items[goal->figure].subject;
        const double share =
            goal->map == BW_NONE
                ? (share_on(game, values, name, 0) + share_on(game, values, name, 1)) / 2
                : share_on(game, values, name, goal->map);
        ck_assert_msg(share == 0 || (share > goal->min - 0.01 && share < goal->max + 0.01),
                      "%s: %g", name, share);
    }
}

static const struct {
    const char *goals[4];
    int most_changes;
} jobs[] = {
    { { "weapons.*.kill_share<25%", "grenade.kill_share>6%", "shotgun.kill_share>12%" }, 6 },
    { { "weapons.*.kill_share<35% on each map", "grenade.kill_share>6% on each map" }, 5 },
    { { "shotgun.kill_share=15%..20%" }, 2 },
    { { "rocket.kill_share=10%" }, 2 },
    { { "weapons.*.kill_share<50%" }, 0 },
};

START_TEST(the_search_meets_its_goals_with_few_changes_that_each_have_a_purpose)
{
    bw_tables *tables = bw_test_tables(NULL);
    for (uint64_t seed = 0; seed < RUNS; seed++) {
        made_up game = { .limit = 2000 };
        bw_balancer *found = search(&game, tables, jobs[_i].goals, seed);
        ck_assert_int_le(found->status, BW_TUNING_CLOSE);
        assert_goals_truly_hold(&game, found->best->values);
        int changes = 0;
        for (int32_t k = 0; k < game.setting_count; k++) {
            bool raises;
            const char *name = game.settings[k].name;
            if (isnan(found->best->values[k]))
                continue;
            changes++;
            ck_assert_msg(bw_has_ending(name, ".damage") || bw_has_ending(name, ".reload"),
                          "%s does nothing", name);
            ck_assert_msg(bw_balancer_purpose(found, k, &raises), "%s has no purpose", name);
        }
        ck_assert_int_le(changes, jobs[_i].most_changes);
        bw_balancer_destroy(found);
        bw_goals_free(&game.goals);
    }
    bw_tables_destroy(tables);
}
END_TEST

START_TEST(goals_that_conflict_are_named_without_the_others)
{
    static const char *const texts[] = { "rocket.kill_share>60%", "grenade.kill_share<20%",
                                         "railgun.kill_share>60%", NULL };
    bw_tables *tables = bw_test_tables(NULL);
    made_up game = { .limit = 3000 };
    bw_balancer *found = search(&game, tables, texts, (uint64_t)_i);
    ck_assert_int_eq(found->status, BW_TUNING_OUT_OF_REACH);
    ck_assert_uint_eq(bw_balancer_conflict(found), 1 | 4);
    ck_assert_double_gt(share_on(&game, found->best->values, "rocket", 0), 0.4);
    ck_assert_double_gt(share_on(&game, found->best->values, "railgun", 1), 0.4);
    bw_balancer_destroy(found);
    bw_goals_free(&game.goals);
    bw_tables_destroy(tables);
}
END_TEST

START_TEST(a_goal_for_a_weapon_that_no_map_has_ends_the_search_at_once)
{
    static const char *const texts[] = { "shotgun.kill_share>12%", "bfg.kill_share>5%", NULL };
    bw_tables *tables = bw_test_tables(NULL);
    made_up game = { .limit = 20 };
    bw_balancer *found = search(&game, tables, texts, 1);
    ck_assert_int_eq(found->status, BW_TUNING_OUT_OF_REACH);
    ck_assert_uint_eq(bw_balancer_conflict(found), 2);
    bw_balancer_destroy(found);
    bw_goals_free(&game.goals);
    bw_tables_destroy(tables);
}
END_TEST

START_TEST(a_search_that_is_stopped_anywhere_has_values_no_worse_than_the_start)
{
    static const char *const texts[] = { "grenade.kill_share>10%", NULL };
    bw_tables *tables = bw_test_tables(NULL);
    for (int32_t limit = 0; limit < 150; limit += 7) {
        made_up game = { .limit = limit };
        bw_balancer *found = search(&game, tables, texts, 1);
        ck_assert_int_eq(found->status, BW_TUNING_UNFINISHED);
        ck_assert_double_ge(share_on(&game, found->best->values, "grenade", 0),
                            limit > 100 ? 0.02 : 0.01);
        bw_balancer_destroy(found);
        bw_goals_free(&game.goals);
    }
    bw_tables_destroy(tables);
}
END_TEST

void add_balancer_tests(Suite *suite)
{
    TCase *tests = bw_test_case(suite, "balancer");
    BW_TEST_ROWS(tests, the_search_meets_its_goals_with_few_changes_that_each_have_a_purpose, jobs);
    tcase_add_loop_test(tests, goals_that_conflict_are_named_without_the_others, 0, RUNS);
    tcase_add_test(tests, a_goal_for_a_weapon_that_no_map_has_ends_the_search_at_once);
    tcase_add_test(tests, a_search_that_is_stopped_anywhere_has_values_no_worse_than_the_start);
}
