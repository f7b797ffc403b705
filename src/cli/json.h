/* Making the values of a result, and reading them back to print them. */
#ifndef BW_CLI_JSON_H
#define BW_CLI_JSON_H

#include <jansson.h>

/** Unlike json_string, accepts any bytes. */
json_t *bw_json_text(const char *text);
/** Rounded, so that a float's noise is not printed; null if it is not finite. */
json_t *bw_json_rounded(double value, int decimals);

/** Not a number, or empty, where the object has none. */
double bw_json_number_at(const json_t *object, const char *key);
const char *bw_json_string_at(const json_t *object, const char *key);

#endif
