/* Drawing intervals in a terminal. */
#ifndef BW_CLI_STUDIES_CHART_H
#define BW_CLI_STUDIES_CHART_H

#include "cli/cli.h"

typedef struct bw_span {
    double low, high;
} bw_span;

/** What holds the `low`, `high` and `key` of every row. */
bw_span bw_span_of(const json_t *rows, const char *key);
/** Prints exactly `width` characters: a dot for the value, on a line for its interval. */
void bw_print_interval(double low, double value, double high, bw_span span, int width);

#endif
