/* The rules of the arena, played by scripted commands. The figures expected are OpenArena's. */
#include "stage.h"

int main(void)
{
    Suite *suite = suite_create("arena");
    add_weapon_tests(suite);
    add_damage_tests(suite);
    add_setting_tests(suite);
    add_guidance_tests(suite);
    add_item_tests(suite);
    add_death_tests(suite);
    add_machine_tests(suite);
    add_platform_tests(suite);
    add_frame_tests(suite);
    add_retable_tests(suite);
    add_reload_tests(suite);
    add_commentary_tests(suite);
    add_tally_tests(suite);
    add_style_tests(suite);
    add_handicap_tests(suite);
    add_seat_tests(suite);
    add_team_tests(suite);
    add_round_tests(suite);
    add_objective_tests(suite);
    add_holdable_tests(suite);
    add_rune_tests(suite);
    add_hook_tests(suite);
    add_portal_tests(suite);
    add_capacity_tests(suite);
    add_property_tests(suite);
    return bw_test_main(suite);
}
