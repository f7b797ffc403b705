/* The balance lab's runner, statistics and commands. */
#include "suite.h"

const char pit_yaml[] = "boxes: [{ room: [[0, 0, 0], [512, 384, 192]] }]\n"
                        "entities:\n"
                        "- { classname: info_player_deathmatch, origin: [48, 48, 24] }\n"
                        "- { classname: info_player_deathmatch, origin: [464, 336, 24] }\n"
                        "- { classname: info_player_deathmatch, origin: [464, 48, 24] }\n"
                        "- { classname: weapon_rocketlauncher, origin: [128, 192, 24] }\n"
                        "- { classname: weapon_railgun, origin: [384, 192, 24] }\n"
                        "- { classname: item_armor_combat, origin: [256, 64, 24] }\n";

const char *pit_flag(void)
{
    return bw_test_format("--map=%s", bw_test_write(bw_test_folder(), "pit.yaml", pit_yaml));
}

json_t *json_of(bw_test_result run)
{
    ck_assert_msg(run.status == 0, "status %d: %.2000s", run.status, run.err);
    json_error_t error;
    json_t *result = json_loads(run.out, 0, &error);
    ck_assert_msg(result, "%s", error.text);
    return result;
}

int main(void)
{
    Suite *suite = suite_create("lab");
    add_estimate_tests(suite);
    add_runner_tests(suite);
    add_verdict_tests(suite);
    add_compare_tests(suite);
    add_shard_tests(suite);
    add_origin_tests(suite);
    add_rating_tests(suite);
    add_search_tests(suite);
    add_tuner_tests(suite);
    add_goal_tests(suite);
    add_balancer_tests(suite);
    add_goal_command_tests(suite);
    add_playtest_tests(suite);
    add_host_tests(suite);
    add_experiment_tests(suite);
    return bw_test_main(suite);
}
