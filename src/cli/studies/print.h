/* Printing the parts that studies' results share. All is read from the result's JSON. */
#ifndef BW_CLI_STUDIES_PRINT_H
#define BW_CLI_STUDIES_PRINT_H

#include "cli/cli.h"
#include "cli/table.h"
#include "lab/stats/estimate.h"

/** Prints the result's `verdict`, a sentence to a line. */
void bw_print_verdict(const json_t *result);
/** Says what was played, why it stopped and how to repeat it. */
void bw_print_footer(const json_t *result);
/** Wraps it to fit a terminal. */
void bw_print_sentence(const char *text);
/** Prints one CSV cell and then `after`. Text is made safe from spreadsheets, and null is empty. */
void bw_print_csv_cell(const json_t *value, const char *after);

/** What holds the `low`, `high` and `key` of every row. */
bw_bounds bw_bounds_of_rows(const json_t *rows, const char *key);
/** Adds a cell of `width` characters: a dot for the row's `key`, on a line for its interval. */
void bw_interval_cell(bw_text_table *table, const json_t *row, const char *key, bw_bounds span,
                      int width);

/** A figure as it is printed. `unit` is as in a result. */
const char *bw_figure_text(const char *unit, double value, bw_pool *pool);
/** Adds a cell for an object of `value`, `low` and `high`, which may be NULL: `25.1% ±1.2`. */
void bw_finding_cell(bw_text_table *table, const char *unit, const json_t *finding);

/* With one map, these print nothing: its figures are those of the whole. */

/** Begins a table with a column for each key of `maps`. Returns how many. */
size_t bw_begin_map_table(bw_text_table *table, const char *title, json_t *maps);
/** CSV: a heading of `,MAP.KEY` for each map and each of `keys`, which ends with NULL. */
void bw_print_map_headings(json_t *maps, const char *const *keys);
/** CSV: a comma and a cell for each key. `figure` may be NULL. */
void bw_print_csv_keys(const json_t *figure, const char *const *keys);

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

/** CSV: the points' figures on each map, to end the headings or, with a point, its row. */
void bw_print_point_maps(const json_t *result, const json_t *point);
/** Prints the points' figures on each map. */
void bw_print_points_by_map(const json_t *result, const json_t *points);

/* In goals_print.c, for tune and check --goals. */

void bw_goals_print_text(const json_t *result);
void bw_goals_print_csv(const json_t *result);

/* In compare_print.c. */

void bw_compare_print_text(const json_t *result);
void bw_compare_print_csv(const json_t *result);

#endif
