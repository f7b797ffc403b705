#include "lab/studies/verdict.h"

void bw_text_list(bw_text *text, const json_t *names)
{
    const size_t count = json_array_size(names);
    for (size_t i = 0; i < count; i++) {
        const char *joint = i + 1 < count ? ", " : " and ";
        bw_text_format(text, "%s%s", i > 0 ? joint : "",
                       json_string_value(json_array_get(names, i)));
    }
}

void bw_verdict_add(json_t *verdict, bw_text *text)
{
    bw_text_format(text, ".");
    if (text->chars[0] >= 'a' && text->chars[0] <= 'z')
        text->chars[0] = (char)(text->chars[0] - 'a' + 'A');
    json_array_append_new(verdict, bw_json_text(bw_text_string(text)));
    bw_text_free(text);
}
