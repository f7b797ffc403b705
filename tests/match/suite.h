/* What the tests of `brainworks match` share. */
#ifndef BW_TESTS_MATCH_SUITE_H
#define BW_TESTS_MATCH_SUITE_H

#include <jansson.h>

#include "../support.h"

/** The path of a map that is surveyed in no time: one small room with two spawn points, where a
 * trap fires a rocket at the ceiling five times a second. */
const char *cell_map(void);
/** What a run that must have succeeded printed. Release with json_decref. */
json_t *results_of(bw_test_result run);
/** Fails the test unless the key holds a number. */
double number_at(const json_t *object, const char *key);
/** Over all players. */
double total_of(const json_t *results, const char *key);

void add_chat_tests(Suite *suite);
void add_command_tests(Suite *suite);
void add_debug_tests(Suite *suite);
void add_frame_tests(Suite *suite);
void add_live_tests(Suite *suite);
void add_pack_tests(Suite *suite);
void add_play_tests(Suite *suite);

#endif
