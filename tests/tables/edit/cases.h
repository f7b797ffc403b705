/* Each file of this folder adds its cases to one program. */
#ifndef BW_TESTS_TABLES_EDIT_CASES_H
#define BW_TESTS_TABLES_EDIT_CASES_H

#include "../../support.h"

void add_command_cases(Suite *suite);
void add_import_cases(Suite *suite);
void add_rewrite_cases(Suite *suite);

#endif
