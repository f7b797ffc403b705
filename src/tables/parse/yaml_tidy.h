/* Only what libyaml cannot do: curly quotes, our looser comments, and the mistakes that are valid
 * YAML with another meaning, such as `damage:80`. yaml_errors.h explains what libyaml refuses. */
#ifndef BW_TABLES_PARSE_YAML_TIDY_H
#define BW_TABLES_PARSE_YAML_TIDY_H

#include "tables/parse/decode.h"

/** Appends the lines to `out` with comments cut and curly quotes straightened. A mistake is
 * reported and left out or corrected, so that the rest of the file can be checked too. Everything
 * on a good line keeps its line and column. */
void bw_yaml_tidy(const bw_lines *lines, bw_text *out, bw_diagnostics *diagnostics);

#endif
