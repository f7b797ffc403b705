/* libyaml stops at its first fault and explains it in the terms of its grammar. */
#ifndef BW_TABLES_PARSE_YAML_ERRORS_H
#define BW_TABLES_PARSE_YAML_ERRORS_H

#include "tables/parse/decode.h"

/** Reports each fault of `text`, the tidied `lines`, in plain words, and blanks the line it is on
 * with all that is indented under it, so that the rest can be read. */
void bw_yaml_report_errors(const bw_lines *lines, bw_text *text, bw_diagnostics *diagnostics);

#endif
