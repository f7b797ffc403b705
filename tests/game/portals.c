/* The holdable that places two ends. */
#include "stage.h"

static void use_at(float x)
{
    stand(ALICE, x, NORTH);
    stage.commands[ALICE].use = true;
    play(BW_TICK_MS);
    stage.commands[ALICE].use = false;
    play(BW_TICK_MS);
}

/* The exit is at 0, and the entrance at 1000. */
static void open_portal(void)
{
    stage_open((stage_def){ .set = "items.portal.enabled=yes" });
    ck_assert(give(ALICE, "portal"));
    use_at(0);
    ck_assert(self_of(ALICE)->inventory.has_holdable);
    use_at(1000);
    ck_assert(!self_of(ALICE)->inventory.has_holdable);
}

START_TEST(an_entrance_works_after_its_delay_for_anyone_until_it_closes)
{
    open_portal();
    play(800);
    ck_assert_int_eq(count_of(BW_EVENT_TELEPORT), 0);
    play(1000);
    ck_assert_float_eq_tol(nth(BW_EVENT_TELEPORT, 0).origin.x, 0, 1);
    stand(BOB, 1000, EAST);
    play(100);
    ck_assert_int_eq(nth(BW_EVENT_TELEPORT, 1).actor, BOB);
    play(120000);
    stand(CAROL, 1000, EAST);
    play(100);
    ck_assert(self_of(CAROL)->alive && count_of(BW_EVENT_TELEPORT) == 2);
}
END_TEST

static const struct {
    const char *weapon;
    float pitch;
    int32_t firing_ms;
    bool kills;
} attacks[] = { { "railgun", 7, 50, false },
                { "railgun", 7, 1600, true },
                { "railgun", -7, 1600, false },
                { "rocket", 14, 2500, true } };

START_TEST(entering_kills_once_the_exit_is_destroyed)
{
    open_portal();
    stand(ALICE, 1500, EAST);
    stand(BOB, -200, EAST);
    equip(BOB, attacks[_i].weapon, TOUGH, 0);
    equip(ALICE, NULL, TOUGH, 0);
    stage.commands[BOB].move.view.pitch = attacks[_i].pitch;
    stage.commands[BOB].attack = true;
    play(attacks[_i].firing_ms);
    stage.commands[BOB].attack = false;
    play(1000);
    stand(ALICE, 1000, EAST);
    play(100);
    ck_assert(self_of(ALICE)->alive != attacks[_i].kills);
}
END_TEST

void add_portal_tests(Suite *suite)
{
    TCase *tests = stage_case(suite, "portals");
    tcase_add_test(tests, an_entrance_works_after_its_delay_for_anyone_until_it_closes);
    tcase_add_loop_test(tests, entering_kills_once_the_exit_is_destroyed, 0, BW_COUNT(attacks));
}
