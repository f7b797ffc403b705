/* The studio's server. Its page is tested in a browser. */
#include "client.h"

int main(void)
{
    Suite *suite = suite_create("studio");
    add_guard_cases(suite);
    add_live_cases(suite);
    add_write_cases(suite);
    add_record_cases(suite);
    return bw_test_main(suite);
}
