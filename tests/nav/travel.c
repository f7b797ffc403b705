/* Courses across the hall, from the spawn points in the west to an armour. */
#include "course.h"

static const struct {
    const char *why, *boxes, *entities;
    int32_t seconds; /**< 0 when the armour cannot be reached. */
} courses[] = {
    { "across a floor", "", ARMOUR(900, 300, 24), 7 },
    { "round a wall", "- box: [[0, -512, 0], [32, 400, 768]]\n", ARMOUR(200, -400, 24), 8 },
    { "up stairs", PLATEAU(128) "- { stairs: [[256, -64, 0], [512, 64, 128]], rises: east }\n",
      ARMOUR(900, 300, 152), 8 },
    { "up a ramp", PLATEAU(128) "- { ramp: [[256, -64, 0], [512, 64, 128]], rises: east }\n",
      ARMOUR(900, 300, 152), 8 },
    { "up a ledge", PLATEAU(40), ARMOUR(900, 0, 64), 8 },
    { "down a drop", "- cut: [[0, -512, -200], [1024, 512, 0]]\n", ARMOUR(900, 0, -176), 8 },
    { "over a gap", CHASM(192), ARMOUR(900, 0, 24) DEATH_BELOW, 8 },
    { "by a jump pad", PLATEAU(300),
      ARMOUR(900, 0,
             324) "- { classname: target_position, targetname: arc, origin: [450, 300, 450] }\n"
                  "- { classname: trigger_push, target: arc, boxes: [{ box: [[100, 268, 0], [164, "
                  "332, 8]] }] }\n",
      9 },
    { "by a teleporter", WALL,
      ARMOUR(900, 0,
             24) "- { classname: misc_teleporter_dest, targetname: far, origin: [300, 0, 32] }\n"
                 "- { classname: trigger_teleport, target: far, boxes: [{ box: [[-200, 300, 0], "
                 "[-136, 364, 96]] }] }\n",
      7 },
    { "through a door", DOORWAY,
      ARMOUR(900, 0, 24) "- { classname: func_door, angle: -1, boxes: [{ box: [[8, -64, 0], [24, "
                         "64, 128]] }] }\n",
      8 },
    { "round lava",
      "- cut: [[-200, -512, -16], [300, 300, 0]]\n- { box: [[-200, -512, -16], [300, 300, -2]], "
      "made_of: lava }\n",
      ARMOUR(900, 0, 24), 8 },
    { "crawling", WALL "- cut: [[0, -64, 0], [32, 64, 44]]\n", ARMOUR(900, 0, 24), 9 },
    { "on a lift", PLATEAU(308), ARMOUR(900, 0, 332) LIFT(""), 10 },
    { "pressing a button first", DOORWAY, ARMOUR(900, 0, 24) LOCKED_DOOR BUTTON("", 16, 64), 12 },
    { "shooting a button first", DOORWAY,
      ARMOUR(900, 0, 24) LOCKED_DOOR BUTTON("health: 1, ", 200, 250), 12 },
    { "on a lift that a trigger starts", PLATEAU(308),
      ARMOUR(900, 0, 332)
          LIFT("targetname: it, ") "- { classname: trigger_multiple, target: it, wait: 4, boxes: "
                                   "[{ box: [[432, -16, 8], [464, 16, 40]] }] }\n",
      12 },
    { "on a bobbing platform", CHASM(768),
      ARMOUR(900, 0, 24) DEATH_BELOW
      "- { classname: func_bobbing, height: 300, speed: 8, spawnflags: 1, boxes: [{ box: [[304, "
      "-80, -16], [464, 80, 0]] }] }\n",
      22 },
    { "on a train", CHASM(768),
      ARMOUR(900, 0, 24) DEATH_BELOW
      "- { classname: func_train, target: a, speed: 300, origin: [80, 0, 0], boxes: [{ box: [[0, "
      "-80, -16], [160, 80, 0]] }] }\n"
      "- { classname: path_corner, targetname: a, target: b, wait: 1, origin: [80, 0, 0] }\n"
      "- { classname: path_corner, targetname: b, target: a, wait: 1, origin: [688, 0, 0] }\n",
      18 },
    { "under a wall, by water",
      WALL "- cut: [[-200, -128, -200], [232, 128, 0]]\n- { box: [[-200, -128, -200], [232, 128, "
           "-8]], made_of: water }\n",
      ARMOUR(900, 0, 24), 14 },
    { "in mid-air, off a jump pad", "",
      "- { classname: item_armor_body, origin: [100, 120, 230], spawnflags: 1 }\n"
      "- { classname: target_position, targetname: arc, origin: [100, 0, 240] }\n"
      "- { classname: trigger_push, target: arc, boxes: [{ box: [[68, -32, 0], [132, 32, 8]] }] "
      "}\n",
      7 },
    { "not through a locked door", DOORWAY, ARMOUR(900, 0, 24) LOCKED_DOOR, 0 },
    { "not through a wall", WALL, ARMOUR(900, 0, 24), 0 },
    { "not up a cliff", PLATEAU(400), ARMOUR(900, 0, 424), 0 },
    { "not over a wide gap", CHASM(512), ARMOUR(900, 0, 24) DEATH_BELOW, 0 },
};

static void run_course(int32_t row)
{
    seat_bot(ALICE, "average", (uint64_t)row);
    const bool reachable = courses[row].seconds > 0;
    ck_assert_msg(bw_nav_reaches_spot(seated.nav, 0) == reachable, "%s: the survey disagrees",
                  courses[row].why);
    ck_assert_msg(fetches_within(reachable ? courses[row].seconds : 20) == reachable,
                  "%s: it is at %.0f %.0f %.0f", courses[row].why,
                  (double)self_of(ALICE)->body.origin.x, (double)self_of(ALICE)->body.origin.y,
                  (double)self_of(ALICE)->body.origin.z);
    ck_assert_msg(damage_to(ALICE) == 0, "%s: it was hurt", courses[row].why);
}

START_TEST(a_bot_gets_to_what_can_be_reached)
{
    open_hall(courses[_i].boxes, courses[_i].entities, 1, 1);
    run_course(_i);
}
END_TEST

START_TEST(air_control_and_higher_jumps_lose_it_no_course)
{
    open_hall(courses[_i].boxes, courses[_i].entities, 1, 1);
    SET("rules.movement.air_braking=2.5", "rules.movement.air_control=150",
        "rules.movement.strafe_acceleration=70", "rules.movement.double_jump=400ms",
        "rules.movement.ramp_jump=100%", "rules.movement.held_jump=100ms");
    run_course(_i);
}
END_TEST

START_TEST(the_survey_follows_the_movement_rules)
{
    open_hall(PLATEAU(128), ARMOUR(900, 0, 152), 1, 1);
    SET("rules.movement.jump_speed=480");
    seat_bot(ALICE, "average", 1);
    act(9000);
    ck_assert_int_eq(count_of(BW_EVENT_PICKUP), 1);
}
END_TEST

static int32_t cost_of(const bw_route *route)
{
    int32_t cost = 0;
    for (int32_t i = 0; i < route->link_count; i++) {
        const bw_node *from = &seated.nav->nodes[route->nodes[i]];
        ck_assert(route->links[i] >= from->first_link && route->links[i] < from[1].first_link);
        ck_assert_int_eq(seated.nav->links[route->links[i]].to, route->nodes[i + 1]);
        cost += seated.nav->links[route->links[i]].cost;
    }
    return cost;
}

START_TEST(routes_among_random_blocks_cost_what_the_table_says)
{
    bw_random random = bw_random_seeded(5, (uint64_t)_i);
    const char *boxes = "";
    for (int32_t i = 0; i < 20; i++) {
        const int32_t x = bw_random_below(&random, 1300) - 700;
        const int32_t y = bw_random_below(&random, 900) - 500;
        const int32_t height = 10 + bw_random_below(&random, 100);
        boxes = bw_test_format("%s- box: [[%d, %d, 0], [%d, %d, %d]]\n", boxes, x, y, x + 100,
                               y + 100, height);
    }
    open_hall(boxes, ARMOUR(900, 0, 24), 1, 1);
    bw_bot *bot = seat_bot(ALICE, "average", 1);
    const bw_destination to = { seated.nav->spot_places[0], BW_NONE };
    const uint16_t *costs = bw_row_of(seated.nav, &seated.nav->places[to.place]);
    const bw_shunned nothing[BW_MAX_SHUNNED] = { 0 };
    for (int32_t i = 0; i < 40; i++) {
        const int32_t from = bw_random_below(&random, seated.nav->node_count);
        bw_route route;
        /* With a list of things to shun the route is searched for, and may cost up to a quarter
         * more; without, it is read off. */
        ck_assert(bw_route_find(seated.nav, &bot->traveller.search, from, to,
                                i % 2 ? nothing : NULL, &route));
        const int32_t cost = cost_of(&route) + costs[route.nodes[route.link_count]];
        ck_assert_int_ge(cost, costs[from]);
        ck_assert_int_le(cost, costs[from] + (i % 2 ? costs[from] / 4 : 0));
    }
    act(10000);
    ck_assert_int_eq(count_of(BW_EVENT_PICKUP), 1);
}
END_TEST

void add_travel_tests(Suite *suite)
{
    TCase *tcase = bot_case(suite, "travel");
    BW_TEST_ROWS(tcase, a_bot_gets_to_what_can_be_reached, courses);
    BW_TEST_ROWS(tcase, air_control_and_higher_jumps_lose_it_no_course, courses);
    tcase_add_test(tcase, the_survey_follows_the_movement_rules);
    tcase_add_loop_test(tcase, routes_among_random_blocks_cost_what_the_table_says, 0, 6);
}
