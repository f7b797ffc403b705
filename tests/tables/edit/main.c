#include "cases.h"

int main(void)
{
    Suite *suite = suite_create("sheets");
    add_rewrite_cases(suite);
    add_import_cases(suite);
    add_command_cases(suite);
    return bw_test_main(suite);
}
