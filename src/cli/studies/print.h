/* Printing the parts that studies' results share. All is read from the result's JSON. */
#ifndef BW_CLI_STUDIES_PRINT_H
#define BW_CLI_STUDIES_PRINT_H

#include "cli/cli.h"
#include "cli/table.h"

/** Prints the result's `verdict`, a sentence to a line. */
void bw_print_verdict(const json_t *result);
/** Says what was played, why it stopped and how to repeat it. */
void bw_print_footer(const json_t *result);
/** Wraps it to fit a terminal. */
void bw_print_sentence(const char *text);
/** Prints one CSV cell and then `after`. Text is made safe from spreadsheets, and null is empty. */
void bw_print_csv_cell(const json_t *value, const char *after);

typedef struct bw_span {
    double low, high;
} bw_span;

/** What holds the `low`, `high` and `key` of every row. */
bw_span bw_span_of(const json_t *rows, const char *key);
/** Adds a cell of `width` characters: a dot for the row's `key`, on a line for its interval. */
void bw_interval_cell(bw_text_table *table, const json_t *row, const char *key, bw_span span,
                      int width);

/* For sweep and tune. */

/** Prints some of the result's points, one to a line, with their intervals drawn. */
void bw_print_points(const json_t *result, const json_t *points);
/** Prints a line to say what the outcome is measured in, if that needs saying. */
void bw_print_scale(const json_t *result);
/** A figure of a point as it is printed. */
const char *bw_point_text(const json_t *result, const json_t *point, const char *key,
                          bw_pool *pool);
/** CSV: a column for each parameter, and then the figures. `after` ends the line or goes on with
 * it. */
void bw_print_point_heading(const json_t *result, const char *after);
void bw_print_point_cells(const json_t *point, const char *after);

/* In compare_print.c. */

void bw_compare_print_text(const json_t *result);
void bw_compare_print_csv(const json_t *result);

#endif
