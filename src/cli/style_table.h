/* The table of how each player plays, for `match` and `ladder`. */
#ifndef BW_CLI_STYLE_TABLE_H
#define BW_CLI_STYLE_TABLE_H

#include <jansson.h>

/** Each of `rows` has the figures of a style, and its name under `name_key`. */
void bw_print_styles(const json_t *rows, const char *name_key);

#endif
