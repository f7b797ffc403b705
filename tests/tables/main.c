#include "cases.h"

const char *rendered(bw_diagnostics *problems)
{
    bw_text text = { 0 };
    bw_diagnostics_render(problems, &text);
    const char *kept = bw_test_format("%s", bw_text_string(&text));
    bw_text_free(&text);
    bw_diagnostics_free(problems);
    return kept;
}

int main(void)
{
    Suite *suite = suite_create("tables");
    add_client_tests(suite);
    add_reader_cases(suite);
    add_value_cases(suite);
    add_round_trip_cases(suite);
    add_lint_cases(suite);
    add_layer_cases(suite);
    add_compatibility_cases(suite);
    add_pack_cases(suite);
    add_watcher_cases(suite);
    add_command_cases(suite);
    return bw_test_main(suite);
}
