/* The slips that libyaml would misread or explain badly are dealt with before it sees the text. */
#ifndef BW_TABLES_PARSE_YAML_TIDY_H
#define BW_TABLES_PARSE_YAML_TIDY_H

#include "tables/parse/decode.h"

/** Appends the lines to `out` as strict YAML: comments cut and curly quotes straightened. A slip is
 * reported and then mended, so that the rest of the file can be checked too. Everything on a sound
 * line keeps its line and column. */
void bw_yaml_tidy(const bw_lines *lines, bw_text *out, bw_diagnostics *diagnostics);

#endif
