#include "base/markup.h"

#include <string.h>

#include "base/unicode.h"

void bw_markup_append(bw_text *out, const char *words)
{
    while (*words) {
        const int32_t character = bw_utf8_next(&words);
        if (character < ' ' || character == 0xFFFE || character == 0xFFFF)
            bw_text_append(out, "?", 1);
        else if (character < 0x80 && strchr("&<>\"'", character))
            bw_text_format(out, "&#%d;", character);
        else
            bw_utf8_append(out, character);
    }
}
