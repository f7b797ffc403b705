/* `brainworks match`, run as users run it. */
#include "suite.h"

const char *cell_map(void)
{
    return bw_test_write(
        bw_test_folder(), "cell.yaml",
        "boxes: [{ room: [[0, 0, 0], [256, 256, 256]] }]\n"
        "entities:\n"
        "- { classname: info_player_deathmatch, origin: [48, 48, 24], angle: 45 }\n"
        "- { classname: info_player_deathmatch, origin: [208, 208, 24], angle: 225 }\n"
        "- { classname: func_timer, target: trap, wait: 0.2, random: 0, spawnflags: 1 }\n"
        "- { classname: shooter_rocket, targetname: trap, target: up, origin: [128, 128, 200] }\n"
        "- { classname: target_position, targetname: up, origin: [128, 128, 250] }\n");
}

json_t *results_of(bw_test_result run)
{
    ck_assert_msg(run.status == 0, "status %d: %.2000s", run.status, run.err);
    json_error_t error;
    json_t *results = json_loads(run.out, 0, &error);
    ck_assert_msg(results, "%s", error.text);
    return results;
}

double number_at(const json_t *object, const char *key)
{
    const json_t *value = json_object_get(object, key);
    ck_assert_msg(json_is_number(value), "no number at %s", key);
    return json_number_value(value);
}

double total_of(const json_t *results, const char *key)
{
    const json_t *players = json_object_get(results, "players");
    double total = 0;
    for (size_t i = 0; i < json_array_size(players); i++)
        total += number_at(json_array_get(players, i), key);
    return total;
}

int main(void)
{
    Suite *suite = suite_create("match");
    add_chat_tests(suite);
    add_command_tests(suite);
    add_debug_tests(suite);
    add_frame_tests(suite);
    add_live_tests(suite);
    add_pack_tests(suite);
    add_play_tests(suite);
    return bw_test_main(suite);
}
