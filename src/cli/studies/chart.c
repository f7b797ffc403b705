#include "cli/studies/chart.h"

#include <math.h>

bw_span bw_span_of(const json_t *rows, const char *key)
{
    bw_span span = { INFINITY, -INFINITY };
    for (size_t i = 0; i < json_array_size(rows); i++) {
        const json_t *row = json_array_get(rows, i);
        const double value = bw_json_number_at(row, key);
        span.low = fmin(span.low, fmin(value, bw_json_number_at(row, "low")));
        span.high = fmax(span.high, fmax(value, bw_json_number_at(row, "high")));
    }
    return span;
}

/* Not a number stays so, and then matches no column. */
static double column_of(double value, bw_span span, int width)
{
    return round((value - span.low) / (span.high > span.low ? span.high - span.low : 1) *
                 (width - 1));
}

void bw_print_interval(double low, double value, double high, bw_span span, int width)
{
    const double first = column_of(low, span, width), last = column_of(high, span, width);
    for (int at = 0; at < width; at++)
        bw_cli_print("%s", at == column_of(value, span, width) ? "\u25CF"
                           : at >= first && at <= last         ? "\u2500"
                                                               : " ");
}
