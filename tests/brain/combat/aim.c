/* The view, the aim and the trigger. */
#include "../bots.h"

static const char *const levels[] = { "novice", "casual", "average", "expert", "pro" };

START_TEST(turning_keeps_within_the_limits_of_a_hand)
{
    open_hall("", "", 3, (uint64_t)_i);
    for (int32_t seat = 0; seat < 3; seat++)
        seat_bot(seat, levels[_i], (uint64_t)seat);
    const bw_bot *bot = seated.bots[ALICE];
    const float most =
        bot->skill.view.turn_speed * BW_TICK_SECONDS * (1 + 1.5F * bot->skill.view.slip);
    const float push = bot->skill.view.turn_acceleration * BW_TICK_SECONDS;
    float fastest = 0;
    for (int32_t tick = 0; tick < 1200; tick++) {
        const bw_self before = *self_of(ALICE);
        const bw_vec3 rate = bot->hand.rate;
        const bool settled = before.alive && before.warps == bot->life.warps;
        act(BW_TICK_MS);
        if (!settled)
            continue;
        const float turn = fabsf(bw_wrap(stage.commands[ALICE].move.view.yaw - before.view.yaw));
        fastest = bw_max(fastest, turn);
        ck_assert_float_le(bw_distance(rate, bot->hand.rate), push * 1.001F);
    }
    ck_assert_float_le(fastest, most);
    ck_assert_float_gt(fastest, most / 4);
}
END_TEST

static const struct {
    const char *weapon;
    float distance;
    bool fires;
} shots[] = {
    { "railgun", 1500, true }, { "rocket", 800, true },    { "grenade", 500, true },
    { "plasma", 800, true },   { "lightning", 700, true }, { "lightning", 900, false },
    { "rocket", 60, false },   { "grenade", 1200, false },
};

START_TEST(a_still_target_is_hit_when_in_reach_and_safe)
{
    open_hall("", "", 2, 1);
    stand(ALICE, -700, EAST);
    stand(BOB, shots[_i].distance - 700, EAST);
    equip(ALICE, shots[_i].weapon, TOUGH, 0);
    equip(BOB, NULL, TOUGH, 0);
    seat_bot(ALICE, "pro", 1)->skill.trigger.blast_budget = 0;
    seated.stands_still[ALICE] = true;
    for (int32_t tick = 0; tick < 160; tick++) {
        act(BW_TICK_MS);
        stand(BOB, shots[_i].distance - 700, EAST);
    }
    const int32_t fired = count_of(BW_EVENT_SHOT);
    ck_assert_msg((fired > 0) == shots[_i].fires, "%s: %d shots", shots[_i].weapon, fired);
    ck_assert_msg(count_of(BW_EVENT_HIT) >= fired * 2 / 3, "%s: %d of %d", shots[_i].weapon,
                  count_of(BW_EVENT_HIT), fired);
    ck_assert_int_eq(damage_to(ALICE), 0);
}
END_TEST

void add_aim_tests(Suite *suite)
{
    TCase *tcase = bot_case(suite, "hands");
    BW_TEST_ROWS(tcase, turning_keeps_within_the_limits_of_a_hand, levels);
    BW_TEST_ROWS(tcase, a_still_target_is_hit_when_in_reach_and_safe, shots);
}
