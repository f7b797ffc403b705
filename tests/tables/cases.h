/* Each file of this folder adds its cases to one program. */
#ifndef BW_TESTS_TABLES_CASES_H
#define BW_TESTS_TABLES_CASES_H

#include "../support.h"

void add_client_tests(Suite *suite);
void add_command_cases(Suite *suite);
void add_compatibility_cases(Suite *suite);
void add_layer_cases(Suite *suite);
void add_pack_cases(Suite *suite);
void add_reader_cases(Suite *suite);
void add_round_trip_cases(Suite *suite);
void add_lint_cases(Suite *suite);
void add_value_cases(Suite *suite);
void add_watcher_cases(Suite *suite);

/** The problems as the user sees them. Frees the list. */
const char *rendered(bw_diagnostics *problems);

#endif
