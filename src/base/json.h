/* Making JSON values, reading them back, and writing them out. */
#ifndef BW_BASE_JSON_H
#define BW_BASE_JSON_H

#include <jansson.h>

#include "base/text.h"

/** For json_dump: enough digits to give back any number a user typed, too few to show a double's
 * noise. */
#define BW_JSON_PRECISION JSON_REAL_PRECISION(15)

/** Unlike json_string, accepts any bytes. NULL becomes null. */
json_t *bw_json_text(const char *text);
/** Likewise, and control characters become `?`. */
json_t *bw_json_printable(const char *text);
/** As bw_json_printable, but line feeds are kept, and `text` may not be NULL. */
json_t *bw_json_lines(const char *text);
/** A list of strings. */
json_t *bw_json_texts(const char *const *texts, int32_t count);
/** Rounded, so that a float's noise is not printed; null if it is not finite. */
json_t *bw_json_rounded(double value, int decimals);

/** Not a number, or empty, where the object has none. */
double bw_json_number_at(const json_t *object, const char *key);
const char *bw_json_string_at(const json_t *object, const char *key);

/** Appends the value on one line. */
void bw_json_append(bw_text *out, const json_t *value);

#endif
