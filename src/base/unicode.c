#include "base/unicode.h"

enum { LAST_CHARACTER = 0x10FFFF, FIRST_SURROGATE = 0xD800, LAST_SURROGATE = 0xDFFF };

static bool continues(char byte)
{
    return ((unsigned char)byte & 0xC0U) == 0x80U;
}

int32_t bw_utf8_next(const char **text)
{
    static const uint32_t smallest[] = { 0, 0x80, 0x800, 0x10000 };
    const char *bytes = (*text)++;
    const uint32_t lead = (unsigned char)bytes[0];
    if (lead < 0x80)
        return (int32_t)lead;
    if (lead < 0xC0 || lead > 0xF7)
        return BW_NOT_UTF8;
    const uint32_t more = 1U + (lead >= 0xE0) + (lead >= 0xF0);
    uint32_t character = lead & (0x3FU >> more);
    for (uint32_t i = 1; i <= more; i++) {
        if (!continues(bytes[i]))
            return BW_NOT_UTF8;
        character = character << 6U | ((unsigned char)bytes[i] & 0x3FU);
    }
    if (character < smallest[more] || character > LAST_CHARACTER ||
        (character >= FIRST_SURROGATE && character <= LAST_SURROGATE))
        return BW_NOT_UTF8;
    *text += more;
    return (int32_t)character;
}

void bw_utf8_append(bw_text *text, int32_t character)
{
    static const uint32_t leads[] = { 0, 0xC0, 0xE0, 0xF0 };
    uint32_t bits = (uint32_t)character;
    const size_t more = (size_t)(bits >= 0x80) + (bits >= 0x800) + (bits >= 0x10000);
    char bytes[4];
    for (size_t i = more; i > 0; i--, bits >>= 6U)
        bytes[i] = (char)(0x80U | (bits & 0x3FU));
    bytes[0] = (char)(leads[more] | bits);
    bw_text_append(text, bytes, more + 1);
}

int32_t bw_utf8_count(const char *text, size_t size)
{
    int32_t count = 0;
    for (size_t i = 0; i < size; i++)
        count += !continues(text[i]);
    return count;
}

static bool is_printable(int32_t character)
{
    const bool control = character < ' ' || (character >= 0x7F && character < 0xA0);
    const bool reorders = (character >= 0x2028 && character <= 0x202E) ||
                          (character >= 0x2066 && character <= 0x2069);
    return !control && !reorders;
}

void bw_text_append_printable(bw_text *text, const char *chars, size_t size)
{
    for (const char *end = chars + size; chars < end;) {
        const int32_t character = bw_utf8_next(&chars);
        if (character == '\t')
            bw_utf8_append(text, ' ');
        else
            bw_utf8_append(text, is_printable(character) ? character : '?');
    }
}
