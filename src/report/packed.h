/* Long lists of whole numbers, packed into short text for a page. */
#ifndef BW_REPORT_PACKED_H
#define BW_REPORT_PACKED_H

#include <jansson.h>

#include "base/text.h"

/** Appends a whole number as one to seven characters that need no escape in JSON or HTML. Its sign
 * goes to the lowest bit, and then it is written five bits at a time from the low end, as a digit
 * of base64url whose sixth bit says that more follow. web/draw/packed.js reads it. */
void bw_pack_number(bw_text *out, int32_t number);
/** The values as packed pairs of a run's length, and how its value differs from the last run's. */
json_t *bw_pack_runs(const int32_t *values, int32_t count);

#endif
