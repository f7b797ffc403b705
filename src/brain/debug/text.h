/* How ai_debug writes amounts, names and tables. None of it follows the locale. */
#ifndef BW_BRAIN_DEBUG_TEXT_H
#define BW_BRAIN_DEBUG_TEXT_H

#include "base/text.h"

/** Returned by value, so that it can be an argument. What does not fit is cut. */
typedef struct bw_phrase {
    char chars[160];
} bw_phrase;

bw_phrase bw_phrase_of(const char *format, ...) BW_PRINTF(1, 2);
/** Somebody else's text, which can then neither start a line nor a column. */
bw_phrase bw_name_phrase(const char *name);
/** "1.25 s", or "never". */
bw_phrase bw_seconds_phrase(float seconds);
/** "40%". */
bw_phrase bw_share_phrase(float share);
/** "2:05.30". */
bw_phrase bw_time_phrase(int32_t time_ms);

/** Appends `rows`, whose lines have cells parted by tabs, in aligned columns, and frees it.
 * `sides` has an `l` or an `r` for each column. */
void bw_text_table(bw_text *out, const char *sides, bw_text *rows);

#endif
