/* The results of a match, for people. Each `result` is what --json prints. */
#ifndef BW_CLI_MATCH_TEXT_H
#define BW_CLI_MATCH_TEXT_H

#include "cli/cli.h"

/** The scoreboard and the weapons. */
void bw_cli_print_match(json_t *result);
/** What to try next. `tables` are those that were played. */
void bw_cli_advise_on_match(const bw_cli *cli, const bw_tables *tables, json_t *result);

typedef struct bw_clock_text {
    char chars[16];
} bw_clock_text;

/** Minutes and seconds, as in 9:05. */
bw_clock_text bw_format_clock(int32_t time_ms);

#endif
