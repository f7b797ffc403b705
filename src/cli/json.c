#include "cli/json.h"

#include <math.h>
#include <string.h>

#include "base/unicode.h"

json_t *bw_json_text(const char *text)
{
    json_t *value = json_string(text);
    if (value)
        return value;
    bw_text printable = { 0 };
    bw_text_append_printable(&printable, text, strlen(text));
    value = json_string(bw_text_string(&printable));
    bw_text_free(&printable);
    return value;
}

json_t *bw_json_rounded(double value, int decimals)
{
    double scale = 1;
    for (int i = 0; i < decimals; i++)
        scale *= 10;
    /* Adding zero turns a negative zero into a plain one. */
    const double rounded = round(value * scale) / scale + 0.0;
    return isfinite(rounded) ? json_real(rounded) : json_null();
}

double bw_json_number_at(const json_t *object, const char *key)
{
    const json_t *value = json_object_get(object, key);
    return json_is_number(value) ? json_number_value(value) : NAN;
}

const char *bw_json_string_at(const json_t *object, const char *key)
{
    const char *value = json_string_value(json_object_get(object, key));
    return value ? value : "";
}
