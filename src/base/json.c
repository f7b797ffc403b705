#include "base/json.h"

#include <math.h>
#include <string.h>

#include "base/unicode.h"

json_t *bw_json_text(const char *text)
{
    json_t *value = json_string(text);
    return value ? value : bw_json_printable(text);
}

json_t *bw_json_printable(const char *text)
{
    if (!text)
        return json_null();
    bw_text printable = { 0 };
    bw_text_append_printable(&printable, text, strlen(text));
    json_t *value = json_string(bw_text_string(&printable));
    bw_text_free(&printable);
    return value;
}

json_t *bw_json_lines(const char *text)
{
    bw_text printable = { 0 };
    while (*text) {
        const size_t length = strcspn(text, "\n");
        bw_text_append_printable(&printable, text, length);
        text += length;
        if (*text)
            bw_text_append(&printable, text++, 1);
    }
    json_t *lines = json_string(bw_text_string(&printable));
    bw_text_free(&printable);
    return lines;
}

json_t *bw_json_texts(const char *const *texts, int32_t count)
{
    json_t *list = json_array();
    for (int32_t i = 0; i < count; i++)
        json_array_append_new(list, bw_json_text(texts[i]));
    return list;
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

static int append(const char *chars, size_t size, void *out)
{
    bw_text_append(out, chars, size);
    return 0;
}

void bw_json_append(bw_text *out, const json_t *value)
{
    json_dump_callback(value, append, out, JSON_COMPACT | JSON_ENCODE_ANY | BW_JSON_PRECISION);
}
