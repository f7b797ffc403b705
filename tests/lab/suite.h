#ifndef BW_TESTS_LAB_SUITE_H
#define BW_TESTS_LAB_SUITE_H

#include <jansson.h>

#include "../support.h"

/** One small room with a rocket launcher, a railgun and an armour: quick to survey and to play. */
extern const char pit_yaml[];
/** `--map=FILE` for that room. */
const char *pit_flag(void);
/** Fails the test unless the run succeeded and printed JSON. */
json_t *json_of(bw_test_result run);

void add_balancer_tests(Suite *suite);
void add_compare_tests(Suite *suite);
void add_estimate_tests(Suite *suite);
void add_experiment_tests(Suite *suite);
void add_goal_command_tests(Suite *suite);
void add_goal_tests(Suite *suite);
void add_origin_tests(Suite *suite);
void add_playtest_tests(Suite *suite);
void add_rating_tests(Suite *suite);
void add_runner_tests(Suite *suite);
void add_search_tests(Suite *suite);
void add_shard_tests(Suite *suite);
void add_tuner_tests(Suite *suite);
void add_host_tests(Suite *suite);
void add_verdict_tests(Suite *suite);

#endif
