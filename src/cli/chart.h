/* Drawing intervals in a terminal, and the wording that the lab's commands share. */
#ifndef BW_CLI_CHART_H
#define BW_CLI_CHART_H

#include "cli/cli.h"

typedef struct bw_span {
    double low, high;
} bw_span;

/** Not a number, or empty, where the object has none. */
double bw_json_number_at(const json_t *object, const char *key);
const char *bw_json_string_at(const json_t *object, const char *key);

/** What holds the `low`, `high` and `key` of every row. */
bw_span bw_span_of(const json_t *rows, const char *key);
/** Prints exactly `width` characters: a dot for the value, on a line for its interval. */
void bw_print_interval(double low, double value, double high, bw_span span, int width);

/** Appends a list of strings as `a, b and c`. */
void bw_text_list(bw_text *text, const json_t *names);
/** The text with a full stop. Leaves `text` empty. */
json_t *bw_sentence(bw_text *text);
/** Prints the result's `verdict`, a sentence to a line. */
void bw_print_verdict(const json_t *result);
/** Says what was played, why it stopped and how to repeat it. */
void bw_print_footer(const json_t *result);
/** Wraps it to fit a terminal. */
void bw_print_sentence(const char *text);

#endif
