/* Settings, and what is wrong with them or has changed, as JSON. */
#ifndef BW_REPORT_VALUES_H
#define BW_REPORT_VALUES_H

#include <jansson.h>

#include "tables/load/watch.h"
#include "tables/schema/value.h"

/** Of the measured figures that a page draws. */
enum { BW_PAGE_DECIMALS = 3 };

json_t *bw_value_json(const bw_field *field, bw_value value);
/** The unit of that JSON value; empty if it has none. */
const char *bw_json_unit(const bw_field *field);
json_t *bw_problems_json(const bw_diagnostics *diagnostics);
json_t *bw_changes_json(const bw_reload *reload);

#endif
