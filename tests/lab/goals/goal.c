/* Reading goals, and the round values that a search may choose. */
#include <math.h>

#include "../suite.h"
#include "base/random.h"
#include "lab/goals/goal.h"
#include "lab/goals/rungs.h"

static const char *const maps[] = { "one", "Two" };

static bool read_goal(const bw_tables *tables, const char *text, bw_goals *out, bw_error *err)
{
    bw_roster roster;
    ck_assert(bw_roster_parse("pro,novice:2", &roster, err));
    return bw_goals_read(&(bw_goals_def){ .texts = &text, .count = 1 }, tables, NULL, &roster, true,
                         out, err) &&
           bw_goals_place(out, maps, BW_COUNT(maps), err);
}

static const struct {
    const char *text, *figure;
    double min, max;
    int32_t count, map;
} stated[] = {
    { "weapons.railgun.kill_share<25%", "weapons.railgun.kill_share", -INFINITY, 0.25, 1, BW_NONE },
    { " Railgun.Kill_Share <= 25% ", "weapons.railgun.kill_share", -INFINITY, 0.25, 1, BW_NONE },
    { "pace>30", "match.kills_per_minute", 30, INFINITY, 1, BW_NONE },
    { "rocket.accuracy=15%..20%", "weapons.rocket.accuracy", 0.15, 0.2, 1, BW_NONE },
    { "15%<rocket.accuracy<20%", "weapons.rocket.accuracy", 0.15, 0.2, 1, BW_NONE },
    { "20%>rocket.accuracy>15%", "weapons.rocket.accuracy", 0.15, 0.2, 1, BW_NONE },
    { "railgun.kill_share=25%", "weapons.railgun.kill_share", 0.23, 0.27, 1, BW_NONE },
    { "quad.pickups>0.5 on two", "items.quad.pickups_per_minute", 0.5, INFINITY, 1, 1 },
    { "pace<9 on each map", "match.kills_per_minute", -INFINITY, 9, 2, 0 },
    { "skills.*.kill_share<60%", "skills.novice.kill_share", -INFINITY, 0.6, 2, BW_NONE },
    { "pro.rating>1700", "skills.pro.rating", 1700, INFINITY, 1, BW_NONE },
};

static void assert_limit(double found, double wanted)
{
    ck_assert_msg(found == wanted || fabs(found - wanted) < 1e-6, "%g is not %g", found, wanted);
}

START_TEST(a_goal_reads_as_people_state_it)
{
    bw_tables *tables = bw_test_tables(NULL);
    bw_goals goals = { 0 };
    bw_error err;
    ck_assert_msg(read_goal(tables, stated[_i].text, &goals, &err), "%s", err.message);
    const bw_goal *goal = goals.items.items;
    ck_assert_int_eq(goals.items.count, stated[_i].count);
    ck_assert_str_eq(goals.figures.items[goal->figure].name, stated[_i].figure);
    assert_limit(goal->min, stated[_i].min);
    assert_limit(goal->max, stated[_i].max);
    ck_assert_int_eq(goal->map, stated[_i].map);
    bw_goals_free(&goals);
    bw_tables_destroy(tables);
}
END_TEST

static const struct {
    const char *text, *says;
} mistakes[] = {
    { "railgun.kill_share", "needs a figure and a number" },
    { "1%<pace>30", "needs a figure and a number" },
    { "<25%", "name a figure" },
    { "railgun.kill_share<25", "did you mean 25%?" },
    { "railgnu.kill_share<25%", "did you mean railgun.kill_share?" },
    { "pace=30..20", "no value lies within" },
    { "pace>30 on three", "add --map three" },
    { "weapons.r*.kill_share<25%", "a * stands for" },
    { "skills.*.rating>1000", "duels of its own" },
};

START_TEST(a_mistake_in_a_goal_is_named)
{
    bw_tables *tables = bw_test_tables(NULL);
    bw_goals goals = { 0 };
    bw_error err;
    ck_assert(!read_goal(tables, mistakes[_i].text, &goals, &err));
    bw_assert_contains(err.message, mistakes[_i].says);
    bw_goals_free(&goals);
    bw_tables_destroy(tables);
}
END_TEST

START_TEST(any_text_is_a_goal_with_room_or_an_error)
{
    static const char *const pieces[] = { "<",       ">",      "=",    "..",         ".",
                                          "*",       " ",      " on ", "each map",   "one",
                                          "weapons", "rocket", "pace", "kill_share", "25%",
                                          "3",       "0" };
    bw_tables *tables = bw_test_tables(NULL);
    bw_random random = bw_random_seeded(1, 0);
    int accepted = 0;
    for (int round = 0; round < 3000; round++) {
        bw_text text = { 0 };
        bw_text_format(&text, "%s", round % 2 ? "pace" : "");
        for (int32_t left = bw_random_below(&random, 6); left >= 0; left--)
            bw_text_format(&text, "%s", pieces[bw_random_below(&random, BW_COUNT(pieces))]);
        bw_goals goals = { 0 };
        bw_error err = { 0 };
        const bool is_read = read_goal(tables, text.chars, &goals, &err);
        ck_assert_msg(is_read ? goals.items.items[0].min < goals.items.items[0].max : *err.message,
                      "%s", text.chars);
        accepted += is_read;
        bw_goals_free(&goals);
        bw_text_free(&text);
    }
    ck_assert_int_gt(accepted, 0);
    bw_tables_destroy(tables);
}
END_TEST

static const char *const ranges[] = {
    "weapons.railgun.damage",         "weapons.shotgun.spread",          "weapons.rocket.reload",
    "weapons.machinegun.damage=0..9", "weapons.rocket.speed=1000..1100", "skills.pro.view.slip"
};

START_TEST(rungs_rise_through_the_range_in_round_numbers)
{
    bw_tables *tables = bw_test_tables(NULL);
    bw_pool pool = { 0 };
    bw_parameter setting;
    bw_error err;
    ck_assert(bw_parameter_read(tables, ranges[_i], &pool, &setting, &err));
    const bw_rungs rungs = bw_rungs_of(&setting, &tables->lab, &pool);
    ck_assert_double_eq(rungs.items[0].value, setting.from);
    ck_assert_double_eq(rungs.items[rungs.count - 1].value, setting.to);
    ck_assert_double_eq(rungs.items[rungs.home].value, bw_parameter_home(&setting));
    ck_assert_double_eq(rungs.items[rungs.home].place, 0);
    for (int32_t i = 1; i < rungs.count - 1; i++) {
        ck_assert_double_gt(rungs.items[i].place, rungs.items[i - 1].place);
        const double digits =
            rungs.items[i].value / pow(10, floor(log10(rungs.items[i].value)) - 2);
        ck_assert_msg(i == rungs.home || fabs(digits - round(digits)) < 1e-6, "%.9g",
                      rungs.items[i].value);
    }
    bw_pool_free(&pool);
    bw_tables_destroy(tables);
}
END_TEST

void add_goal_tests(Suite *suite)
{
    TCase *tests = bw_test_case(suite, "goals");
    BW_TEST_ROWS(tests, a_goal_reads_as_people_state_it, stated);
    BW_TEST_ROWS(tests, a_mistake_in_a_goal_is_named, mistakes);
    tcase_add_test(tests, any_text_is_a_goal_with_room_or_an_error);
    BW_TEST_ROWS(tests, rungs_rise_through_the_range_in_round_numbers, ranges);
}
