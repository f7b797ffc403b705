#include "cases.h"

int main(void)
{
    Suite *suite = suite_create("base");
    add_maths_cases(suite);
    add_text_cases(suite);
    add_storage_cases(suite);
    add_octree_cases(suite);
    add_history_cases(suite);
    return bw_test_main(suite);
}
