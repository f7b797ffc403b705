/* Each file of this folder adds its cases to one program. */
#ifndef BW_TESTS_BASE_CASES_H
#define BW_TESTS_BASE_CASES_H

#include "../support.h"

void add_storage_cases(Suite *suite);
void add_maths_cases(Suite *suite);
void add_text_cases(Suite *suite);
void add_octree_cases(Suite *suite);
void add_history_cases(Suite *suite);

#endif
