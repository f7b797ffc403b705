/* Routes to places that have no row of costs of their own. */
#include "../brain/bots.h"

enum { ITEMS = 40, STARTS = 12 };

static void open_cluttered_hall(bw_random *random)
{
    const char *boxes = "";
    const char *items = "";
    for (int32_t i = 0; i < 20; i++) {
        const int32_t x = bw_random_below(random, 1300) - 700;
        const int32_t y = bw_random_below(random, 900) - 500;
        boxes = bw_test_format("%s- box: [[%d, %d, 0], [%d, %d, %d]]\n", boxes, x, y, x + 100,
                               y + 100, 10 + bw_random_below(random, 100));
    }
    for (int32_t i = 0; i < ITEMS; i++) {
        const int32_t x = bw_random_below(random, 1900) - 950;
        items = bw_test_format("%s- { classname: item_armor_shard, origin: [%d, %d, 200] }\n",
                               items, x, bw_random_below(random, 900) - 450);
    }
    open_hall(boxes, items, 1, 1);
}

static bw_nav *survey_with(int32_t hubs)
{
    bw_tables tables = *stage.tables;
    tables.navigation.survey.hubs = hubs;
    bw_nav *nav;
    bw_error err;
    ck_assert(bw_nav_build(&(bw_nav_def){ .level = stage.level, .tables = &tables }, &nav, &err));
    return nav;
}

/* Follows one route after another until it is there. */
static int32_t cost_of_going(const bw_nav *nav, int32_t place, int32_t at)
{
    static bw_search search;
    int32_t cost = 0;
    for (bw_route route = { .complete = false }; !route.complete;
         at = route.nodes[route.link_count]) {
        ck_assert(
            bw_route_find(nav, &search, at, (bw_destination){ place, BW_NONE }, NULL, &route));
        for (int32_t i = 0; i < route.link_count; i++)
            cost += nav->links[route.links[i]].cost;
        ck_assert_int_lt(cost, BW_UNREACHABLE);
    }
    ck_assert_float_lt(bw_flat_distance(nav->nodes[at].origin, nav->places[place].origin),
                       2 * nav->pickup_reach);
    return cost;
}

START_TEST(with_few_hubs_routes_still_arrive_and_cost_little_more)
{
    bw_random random = bw_random_seeded(6, (uint64_t)_i);
    open_cluttered_hall(&random);
    bw_nav *exact = survey_with(2048);
    bw_nav *nav = survey_with(2 + _i);
    ck_assert_int_lt(nav->row_count, exact->row_count / 2);
    int32_t taken = 0;
    int32_t least = 0;
    int32_t in_later_tiers = 0;
    for (int32_t spot = 0; spot < ITEMS; spot++) {
        const int32_t place = nav->spot_places[spot];
        ck_assert_int_eq(place, exact->spot_places[spot]);
        if (place == BW_NONE)
            continue;
        in_later_tiers += nav->places[place].via != BW_NONE;
        for (int32_t i = 0; i < STARTS; i++) {
            const int32_t from = bw_random_below(&random, nav->node_count);
            const int32_t best = bw_cost_to(exact, place, from);
            ck_assert_int_eq(bw_cost_to(nav, place, from) == BW_UNREACHABLE,
                             best == BW_UNREACHABLE);
            if (best == BW_UNREACHABLE)
                continue;
            const int32_t cost = cost_of_going(nav, place, from);
            ck_assert_int_ge(cost, best);
            ck_assert_int_le(cost, bw_cost_to(nav, place, from));
            taken += cost;
            least += best;
        }
    }
    ck_assert_int_gt(in_later_tiers, 0);
    ck_assert_int_le(taken, least + least / 10);
    bw_nav_destroy(nav);
    bw_nav_destroy(exact);
}
END_TEST

void add_hub_tests(Suite *suite)
{
    TCase *tcase = bot_case(suite, "hubs");
    tcase_add_loop_test(tcase, with_few_hubs_routes_still_arrive_and_cost_little_more, 0, 5);
}
