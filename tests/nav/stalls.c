/* No bot is stuck for good, anywhere. */
#include "course.h"

enum { LONGEST_STALL_MS = 30000 };

static int32_t suicides(void)
{
    int32_t count = 0;
    for (int32_t i = 0; i < count_of(BW_EVENT_DEATH); i++)
        count += nth(BW_EVENT_DEATH, i).cause == BW_CAUSE_SUICIDE;
    return count;
}

/* The rail is part of the lift, so the way north is open only while the lift is down. */
START_TEST(a_bot_steps_off_a_lift_by_its_open_side)
{
    stage_open((stage_def){
        .seats = 2,
        .seed = (uint64_t)_i,
        .map = "boxes:\n- room: [[0, 0, 0], [768, 512, 768]]\n"
               "- box: [[0, 128, 384], [768, 512, 448]]\n- box: [[0, 0, 384], [640, 128, 448]]\n"
               "entities:\n- { classname: info_player_deathmatch, origin: [100, 400, 24] }\n"
               "- { classname: info_player_deathmatch, origin: [100, 100, 24] }\n"
               "- { classname: func_plat, height: 436, boxes: [{ box: [[640, 0, 436], [768, 128, "
               "448]] }, { box: [[640, 120, 476], [768, 128, 480]] }] }\n" ARMOUR(600, 400, 472) });
    seat_bot(ALICE, "average", (uint64_t)_i)->overrides.off = 1U << BW_SWITCH_ENEMY_CHOICE;
    ck_assert(fetches_within(9));
    act(120000);
    ck_assert_int_le(stage.tally.players[ALICE].longest_stall_ms, 10000);
}
END_TEST

#define CELL(walls) \
    "- box: [[200, -200, 0], [600, 200, " #walls "]]\n- cut: [[232, -168, 0], [568, 168, 768]]\n"

/* Each is a place that the survey never came to, since nothing leads in. */
static const struct {
    const char *why, *boxes;
    float height;
    const char *weapon;
    bool gives_up;
} traps[] = {
    { "by a crawlway",
      CELL(700) "- cut: [[100, -30, 150], [240, 30, 194]]\n- box: [[232, -168, 0], [568, 168, "
                "150]]\n",
      150, NULL, false },
    { "by a jump to a window",
      CELL(700) "- cut: [[100, -60, 190], [240, 60, 300]]\n- box: [[232, -168, 0], [568, 168, "
                "150]]\n",
      150, NULL, false },
    { "by a blast", CELL(440) "- box: [[232, -168, 0], [568, 168, 340]]\n", 340, "rocket", false },
    { "not without one", CELL(440) "- box: [[232, -168, 0], [568, 168, 340]]\n", 340, NULL, true },
    { "not from a closed room", CELL(768), 0, "rocket", true },
};

START_TEST(a_trapped_bot_tries_all_that_a_person_would)
{
    const int32_t row = _i % BW_COUNT(traps);
    open_hall(traps[row].boxes, ARMOUR(-600, 400, 24), 1, 1);
    put(ALICE, bw_v3(400, 0, traps[row].height + STANDING), EAST);
    if (traps[row].weapon)
        arm(ALICE, traps[row].weapon);
    seat_bot(ALICE, "novice", (uint64_t)_i);
    ck_assert_msg(fetches_within(45), "%s: it never got out", traps[row].why);
    ck_assert_msg(suicides() == traps[row].gives_up, "%s: %d lives given up", traps[row].why,
                  suicides());
}
END_TEST

START_TEST(a_bot_in_a_pit_uses_its_teleporter_before_it_gives_up)
{
    open_hall(CELL(768), ARMOUR(-600, 400, 24), 1, 1);
    stand(ALICE, 400, EAST);
    ck_assert(give(ALICE, "teleporter"));
    seat_bot(ALICE, "average", 1);
    act(40000);
    ck_assert(!self_of(ALICE)->inventory.has_holdable);
    ck_assert_int_eq(count_of(BW_EVENT_DEATH), 0);
}
END_TEST

/* The crack is too narrow for the survey to see, and ends between two slopes. */
START_TEST(a_bot_that_falls_into_a_crack_gives_up_the_life)
{
    open_hall("- box: [[-100, -100, -600], [500, 100, 0]]\n- cut: [[0, -24, -200], [96, 24, 0]]\n"
              "- cut: [[0, -24, -500], [344, 24, -100]]\n"
              "- { ramp: [[0, -24, -500], [324, 24, -120]], rises: west }\n",
              ARMOUR(900, 0, 24), 1, 1);
    put(ALICE, bw_v3(60, 0, -60), EAST);
    seat_bot(ALICE, "average", 1);
    ck_assert(fetches_within(40));
    ck_assert_int_eq(suicides(), 1);
    ck_assert_int_le(stage.tally.players[ALICE].longest_stall_ms, LONGEST_STALL_MS);
}
END_TEST

START_TEST(a_bot_that_is_told_to_keep_still_stays_alive)
{
    open_hall("", ARMOUR(900, 0, 24), 1, 1);
    seat_bot(ALICE, "average", 1)->overrides.off = 1U << BW_SWITCH_MOVEMENT;
    act(60000);
    ck_assert_int_eq(count_of(BW_EVENT_DEATH), 0);
}
END_TEST

static const char *random_box(bw_random *random, int32_t bottom, int32_t top)
{
    const int32_t x = bw_random_below(random, 1400) - 700;
    const int32_t y = bw_random_below(random, 900) - 500;
    const int32_t width = 20 + bw_random_below(random, 300);
    const int32_t depth = 20 + bw_random_below(random, 300);
    return bw_test_format("[[%d, %d, %d], [%d, %d, %d]]", x, y, bottom, x + width, y + depth, top);
}

static const char *random_shape(bw_random *random)
{
    static const char *const ways[] = { "east", "west", "north", "south" };
    const int32_t size = 20 + bw_random_below(random, 400);
    const char *way = ways[bw_random_below(random, BW_COUNT(ways))];
    switch (bw_random_below(random, 6)) {
    case 0:
        return bw_test_format("- cut: %s\n", random_box(random, -size, 0));
    case 1:
        return bw_test_format("- { ramp: %s, rises: %s }\n", random_box(random, 0, size), way);
    case 2:
        return bw_test_format("- box: %s\n", random_box(random, size / 4 + 30, size / 4 + 60));
    case 3: {
        const char *pool = random_box(random, -size, 0);
        return bw_test_format("- cut: %s\n- { box: %s, made_of: water }\n", pool, pool);
    }
    default:
        return bw_test_format("- box: %s\n", random_box(random, 0, size));
    }
}

static const char *random_mover(bw_random *random)
{
    static const char *const kinds[] = { "func_plat, height: 200", "func_door, angle: -1",
                                         "func_bobbing, height: 60",
                                         "func_rotating, speed: 40, origin: [100, 50, 100]" };
    const char *kind = kinds[bw_random_below(random, BW_COUNT(kinds))];
    const int32_t bottom = bw_random_below(random, 200);
    return bw_test_format("- { classname: %s, boxes: [{ box: %s }] }\n", kind,
                          random_box(random, bottom, bottom + 16 + bw_random_below(random, 100)));
}

START_TEST(no_stall_is_long_wherever_a_bot_is_put)
{
    enum { SEATS = 3, SHAPES = 30, MOVERS = 3, DROPS = 5 };
    static const char *const skills[SEATS] = { "novice", "average", "pro" };
    bw_random random = bw_random_seeded(15, (uint64_t)_i);
    const char *boxes = "- box: [[-1024, -512, -500], [1024, 512, 0]]\n";
    const char *entities = ARMOUR(950, 450, 700);
    for (int32_t i = 0; i < SHAPES; i++)
        boxes = bw_test_format("%s%s", boxes, random_shape(&random));
    for (int32_t i = 0; i < MOVERS; i++)
        entities = bw_test_format("%s%s", entities, random_mover(&random));
    open_hall(boxes, entities, SEATS, (uint64_t)_i);
    /* Being shot is too easy a way out. */
    for (int32_t seat = 0; seat < SEATS; seat++)
        seat_bot(seat, skills[seat], (uint64_t)_i)->overrides.off = 1U << BW_SWITCH_ENEMY_CHOICE;
    for (int32_t drop = 0; drop < DROPS; drop++) {
        for (int32_t seat = 0; seat < SEATS; seat++) {
            /* Some of these are inside a wall. */
            const float x = bw_random_between(&random, -700, 900);
            const float y = bw_random_between(&random, -480, 480);
            if (self_of(seat)->alive)
                put(seat, bw_v3(x, y, bw_random_between(&random, -100, 500)), EAST);
        }
        act(45000);
    }
    for (int32_t seat = 0; seat < SEATS; seat++)
        ck_assert_int_le(stage.tally.players[seat].longest_stall_ms, LONGEST_STALL_MS);
}
END_TEST

void add_stall_tests(Suite *suite)
{
    TCase *tests = bot_case(suite, "stalls");
    tcase_add_loop_test(tests, a_bot_steps_off_a_lift_by_its_open_side, 0, 2);
    tcase_add_loop_test(tests, a_trapped_bot_tries_all_that_a_person_would, 0, 3 * BW_COUNT(traps));
    tcase_add_test(tests, a_bot_in_a_pit_uses_its_teleporter_before_it_gives_up);
    tcase_add_test(tests, a_bot_that_falls_into_a_crack_gives_up_the_life);
    tcase_add_test(tests, a_bot_that_is_told_to_keep_still_stays_alive);
    tcase_add_loop_test(tests, no_stall_is_long_wherever_a_bot_is_put, 0, 12);
}
