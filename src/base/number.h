/* Numbers to and from text. strtod and printf follow the locale, and the plug-in may not set it. */
#ifndef BW_BASE_NUMBER_H
#define BW_BASE_NUMBER_H

#include "base/error.h"

/** Reads the finite decimal number that `text` starts with, as people write it: `0.8`, `.8`, `0,8`,
 * `-8e-1`. `1,000` is refused as ambiguous. Sets `*rest` to what follows it and any spaces. */
BW_MUST_CHECK bool bw_number_scan(const char *text, double *out, const char **rest, bw_error *err);
/** Like bw_number_scan, but nothing may follow the number. */
BW_MUST_CHECK bool bw_number_read(const char *text, double *out, bw_error *err);
/** Whether `text` starts like `1.500`, which is 1500 where the decimal mark is a comma. */
bool bw_point_may_group(const char *text);

/** Returned by value, so that it can be an argument: `printf("%s", bw_number(x).chars)`. */
typedef struct bw_number_text {
    char chars[48];
} bw_number_text;

/** Up to twelve significant digits, with no trailing zeros. */
bw_number_text bw_number(double value);
/** Exactly `decimals` digits after the point. */
bw_number_text bw_number_fixed(double value, int decimals);

#endif
