/* Splash, knockback, armour and powerups. */
#include "stage.h"

static const struct {
    const char *why, *weapon, *attacker_has, *victim_has;
    int32_t armour, health_lost, armour_lost;
    float push;
} blows[] = {
    { "bare", "railgun", NULL, NULL, 0, 100, 0, 500 },
    { "armour takes 66%", "railgun", NULL, NULL, 100, 34, 66, 500 },
    { "its part is rounded up", "lightning", NULL, NULL, 100, 2, 6, 40 },
    { "as far as it lasts", "railgun", NULL, NULL, 10, 90, 10, 500 },
    { "quad triples, but the push is capped", "railgun", "quad", NULL, 200, 102, 198, 1000 },
    { "the suit halves, but not the push", "railgun", NULL, "battle_suit", 0, 50, 0, 500 },
};

START_TEST(a_blow_is_shared_between_health_and_armour_and_pushes)
{
    stage_open((stage_def){ 0 });
    stand(BOB, 0, EAST);
    stand(ALICE, 300, WEST);
    equip(BOB, blows[_i].weapon, 100, 0);
    equip(ALICE, NULL, TOUGH, blows[_i].armour);
    if (blows[_i].attacker_has)
        ck_assert(give(BOB, blows[_i].attacker_has));
    if (blows[_i].victim_has)
        ck_assert(give(ALICE, blows[_i].victim_has));
    fire(BOB);
    const bw_self *victim = self_of(ALICE);
    ck_assert_msg(victim->inventory.health == TOUGH - blows[_i].health_lost &&
                      victim->inventory.armour == blows[_i].armour - blows[_i].armour_lost,
                  "%s: left %d and %d", blows[_i].why, victim->inventory.health,
                  victim->inventory.armour);
    ck_assert_float_eq_tol(victim->body.velocity.x, blows[_i].push, 0.1F);
    ck_assert_int_eq(victim->body.stagger, BW_KNOCKED);
}
END_TEST

static const struct {
    const char *why, *cover, *victim_has;
    float gap; /* Between the blast and the victim's box, grown by 1. */
    int32_t damage;
} blasts[] = {
    { "near", NULL, NULL, 11, 90 },
    { "halfway", NULL, NULL, 59, 50 },
    { "at the rim it is still 1", NULL, NULL, 119.5F, 1 },
    { "out of reach", NULL, NULL, 121, 0 },
    { "behind a wall", "- box: [[1900, 20, 0], [2048, 28, 256]]", NULL, 59, 0 },
    { "in a battle suit", NULL, "battle_suit", 11, 0 },
};

START_TEST(splash_fades_with_distance_and_stops_at_cover)
{
    stage_open((stage_def){ .boxes = blasts[_i].cover });
    stand(ALICE, 1500, EAST);
    equip(ALICE, "rocket", 100, 0);
    put(BOB, bw_v3(2032.5F, blasts[_i].gap + 16, STANDING), WEST);
    if (blasts[_i].victim_has)
        ck_assert(give(BOB, blasts[_i].victim_has));
    fire(ALICE);
    play_until(BW_EVENT_BURST);
    ck_assert_msg(damage_to(BOB) == blasts[_i].damage, "%s: %d", blasts[_i].why, damage_to(BOB));
}
END_TEST

START_TEST(a_rocket_jump_has_the_whole_push_for_half_the_damage)
{
    stage_open((stage_def){ 0 });
    stand(ALICE, 0, EAST);
    equip(ALICE, "rocket", 100, 0);
    stage.commands[ALICE].move.view.pitch = 90;
    fire(ALICE);
    ck_assert_int_eq(self_of(ALICE)->inventory.health, 50);
    ck_assert_float_eq_tol(self_of(ALICE)->body.velocity.z, 500, 1);
    ck_assert_int_eq(count_of(BW_EVENT_HIT), 0);
}
END_TEST

START_TEST(quad_is_fixed_when_the_shot_is_fired)
{
    stage_open((stage_def){ 0 });
    stand(ALICE, 0, EAST);
    stand(BOB, 1000, WEST);
    equip(ALICE, "rocket", 100, 0);
    fire(ALICE);
    ck_assert(give(ALICE, "quad"));
    ck_assert_int_eq(play_until(BW_EVENT_DAMAGE).amount, 100);
}
END_TEST

START_TEST(a_new_life_is_protected_for_half_a_second)
{
    stage_open((stage_def){ .set = "rules.combat.knockback=0" });
    put(ALICE, bw_v3(self_of(BOB)->body.origin.x, -1500, STANDING), -NORTH);
    equip(ALICE, "lightning", 100, 0);
    stage.commands[ALICE].attack = true;
    ck_assert_int_eq(play_until(BW_EVENT_DAMAGE).time_ms, 500);
}
END_TEST

START_TEST(health_and_armour_ebb_down_to_100)
{
    stage_open((stage_def){ 0 });
    equip(ALICE, NULL, 125, 103);
    play(10000);
    ck_assert_int_eq(self_of(ALICE)->inventory.health, 115);
    ck_assert_int_eq(self_of(ALICE)->inventory.armour, 100);
}
END_TEST

START_TEST(regeneration_is_fast_and_then_slow)
{
    stage_open((stage_def){ 0 });
    equip(ALICE, NULL, 83, 0);
    ck_assert(give(ALICE, "regeneration"));
    static const int32_t expected[] = { 98, 110, 115 };
    for (int32_t i = 0; i < BW_COUNT(expected); i++) {
        play(1000);
        ck_assert_int_eq(self_of(ALICE)->inventory.health, expected[i]);
    }
}
END_TEST

void add_damage_tests(Suite *suite)
{
    TCase *tcase = stage_case(suite, "damage");
    BW_TEST_ROWS(tcase, a_blow_is_shared_between_health_and_armour_and_pushes, blows);
    BW_TEST_ROWS(tcase, splash_fades_with_distance_and_stops_at_cover, blasts);
    tcase_add_test(tcase, a_rocket_jump_has_the_whole_push_for_half_the_damage);
    tcase_add_test(tcase, quad_is_fixed_when_the_shot_is_fired);
    tcase_add_test(tcase, a_new_life_is_protected_for_half_a_second);
    tcase_add_test(tcase, health_and_armour_ebb_down_to_100);
    tcase_add_test(tcase, regeneration_is_fast_and_then_slow);
}
