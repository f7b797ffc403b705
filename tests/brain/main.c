/* The mind and its navigation, each behaviour in a small scene. */
#include "bots.h"

int main(void)
{
    Suite *suite = suite_create("brain");
    add_travel_tests(suite);
    add_recovery_tests(suite);
    add_hazard_tests(suite);
    add_stall_tests(suite);
    add_hub_tests(suite);
    add_cache_tests(suite);
    add_sense_tests(suite);
    add_random_weapon_tests(suite);
    add_variant_tests(suite);
    add_aim_tests(suite);
    add_weapon_choice_tests(suite);
    add_fight_tests(suite);
    add_dodge_tests(suite);
    add_tactic_tests(suite);
    add_crowd_tests(suite);
    add_guided_tests(suite);
    add_fairness_tests(suite);
    add_mortar_tests(suite);
    add_gadget_tests(suite);
    add_momentum_tests(suite);
    add_bot_style_tests(suite);
    add_role_tests(suite);
    add_round_plan_tests(suite);
    add_plan_tests(suite);
    add_rule_set_tests(suite);
    return bw_test_main(suite);
}
