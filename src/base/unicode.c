#include "base/unicode.h"

#include <unictype.h>
#include <uninorm.h>
#include <unistr.h>

enum { LONGEST_CHARACTER = 4 };

int32_t bw_utf8_next(const char **text)
{
    ucs4_t character = 0;
    const int size = u8_strmbtouc(&character, (const uint8_t *)*text);
    *text += size > 0 ? size : 1;
    return size < 0 ? BW_NOT_UTF8 : (int32_t)character;
}

void bw_utf8_append(bw_text *text, int32_t character)
{
    uint8_t bytes[LONGEST_CHARACTER];
    const int size = u8_uctomb(bytes, (ucs4_t)character, sizeof bytes);
    bw_text_append(text, size > 0 ? (const char *)bytes : "?", size > 0 ? (size_t)size : 1);
}

int32_t bw_utf8_count(const char *text, size_t size)
{
    return (int32_t)u8_mbsnlen((const uint8_t *)text, size);
}

void bw_text_append_printable(bw_text *text, const char *chars, size_t size)
{
    for (const char *end = chars + size; chars < end;) {
        const int32_t character = bw_utf8_next(&chars);
        if (character == '\t')
            bw_utf8_append(text, ' ');
        else if (uc_is_cntrl((ucs4_t)character) || uc_is_property_bidi_control((ucs4_t)character))
            bw_utf8_append(text, '?');
        else
            bw_utf8_append(text, character);
    }
}

char bw_nearest_ascii(int32_t character)
{
    ucs4_t parts[UC_DECOMPOSITION_MAX_LENGTH] = { (ucs4_t)character };
    int kind = 0;
    while (uc_decomposition(parts[0], &kind, parts) > 0)
        continue;
    if (parts[0] >= ' ' && parts[0] <= '~')
        return (char)parts[0];
    if (uc_is_property_combining(parts[0]))
        return '\0';
    return (char)(uc_is_property_quotation_mark(parts[0]) ? '\''
                  : uc_is_property_dash(parts[0])         ? '-'
                                                          : '?');
}
