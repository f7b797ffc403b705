/* The built plug-in, between an engine and a game of the tests' own. */
#include "server.h"

int main(void)
{
    Suite *suite = suite_create("plugin");
    add_relay_tests(suite);
    add_console_tests(suite);
    add_debug_tests(suite);
    add_shader_tests(suite);
    add_roster_tests(suite);
    add_order_tests(suite);
    add_reload_tests(suite);
    return bw_test_main(suite);
}
