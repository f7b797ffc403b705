/* What the files of this folder share when they write JSON. */
#ifndef BW_REPORT_JSON_H
#define BW_REPORT_JSON_H

#include <jansson.h>

#include "base/text.h"

/** Unlike json_string, accepts any bytes. */
json_t *bw_view_text(const char *text);
/** To three decimals; null if it is not finite. */
json_t *bw_view_real(double value);

/** Appends a whole number as one to seven characters that need no escape in JSON or HTML. Its sign
 * goes to the lowest bit, and then it is written five bits at a time from the low end, as a digit
 * of base64url whose sixth bit says that more follow. web/draw/packed.js reads it. */
void bw_pack_number(bw_text *out, int32_t number);
/** The values as packed pairs of a run's length, and how its value differs from the last run's. */
json_t *bw_pack_runs(const int32_t *values, int32_t count);

#endif
