/* Each kind of momentum, against a scene that swings to and fro between two choices. */
#include "../nav/course.h"

enum { SWINGS = 16, SWING_MS = 600 };

typedef enum subject { ITEM, ENEMY, WEAPON } subject;

static const char *const subjects[] = { "item", "enemy", "weapon" };

static const struct {
    const char *why, *bonus, *growth, *lock;
    int32_t least, most; /**< Changes of mind. */
} kinds[] = {
    { "none", "0%", "none", "0s", SWINGS - 2, SWINGS },
    { "a bonus that is too small", "1%", "none", "0s", SWINGS - 2, SWINGS },
    { "a bonus", "300%", "none", "0s", 0, 0 },
    { "exponential growth", "1%", "exponential", "0s", 1, 9 },
    { "linear growth", "8%", "linear", "0s", 0, SWINGS - 4 },
    { "logarithmic growth", "25%", "logarithmic", "0s", 0, SWINGS - 4 },
    { "a lock", "0%", "none", "30s", 0, 0 },
};

static void swing(subject what, float side)
{
    if (what == ITEM) {
        stand(ALICE, 120 * side, NORTH);
    } else if (what == ENEMY) {
        stand(ALICE, 0, EAST);
        put(BOB, bw_v3(600 + 120 * side, 40, STANDING), EAST);
        put(CAROL, bw_v3(600 - 120 * side, -40, STANDING), EAST);
    } else {
        stand(ALICE, -700, EAST);
        stand(BOB, side > 0 ? -30 : 105, EAST);
    }
}

static int32_t choice_of(const bw_bot *bot, subject what)
{
    return what == ITEM ? bot->plan.next.index : what == ENEMY ? bot->enemy : bot->weapon;
}

START_TEST(momentum_ends_an_oscillation)
{
    const subject what = (subject)(_i / BW_COUNT(kinds));
    const int32_t kind = _i % BW_COUNT(kinds);
    const char *key = bw_test_format("skills.average.momentum.%s", subjects[what]);
    open_hall("", what == ITEM ? ARMOUR(-800, 0, 24) ARMOUR(800, 0, 24) : "",
              (int32_t[]){ 1, 3, 2 }[what], 1);
    SET(bw_test_format("%s=%s", key, kinds[kind].bonus),
        bw_test_format("%s_growth=%s", key, kinds[kind].growth),
        bw_test_format("%s_lock=%s", key, kinds[kind].lock),
        "skills.average.perception.field_of_view=360", "skills.average.goals.give_up=20",
        "skills.average.goals.nowhere_distance=0", "skills.average.combat.out_of_range=100%",
        "skills.average.thinking.pickup_interval=0.5s", "rules.combat.lower=0s",
        "rules.combat.raise=0s");
    play(500);
    equip(ALICE, "machinegun", 100, 0);
    if (what == WEAPON)
        arm(ALICE, "lightning");
    swing(what, 1);
    bw_bot *bot = seat_bot(ALICE, "average", 1);
    bot->overrides.off = 1U << BW_SWITCH_TRIGGER | 1U << BW_SWITCH_LEARNING;
    int32_t changes = 0;
    for (int32_t i = 0; i <= SWINGS; i++) {
        const int32_t before = choice_of(bot, what);
        for (int32_t ms = 0; ms < SWING_MS; ms += BW_TICK_MS) {
            swing(what, i % 2 ? -1 : 1);
            act(BW_TICK_MS);
        }
        changes += i > 0 && choice_of(bot, what) != before;
    }
    ck_assert_msg(changes >= kinds[kind].least && changes <= kinds[kind].most,
                  "%s, with %s: %d changes", subjects[what], kinds[kind].why, changes);
}
END_TEST

void add_momentum_tests(Suite *suite)
{
    tcase_add_loop_test(bot_case(suite, "momentum"), momentum_ends_an_oscillation, 0,
                        BW_COUNT(subjects) * BW_COUNT(kinds));
}
