#include "tables/parse/decode.h"

#include <string.h>

#include "base/scalar.h"
#include "base/unicode.h"
#include "tables/parse/document.h"

enum { REPLACEMENT = 0xFFFD, BYTE_ORDER_MARK = 0xFEFF, DOS_END_OF_FILE = 0x1A, NEXT_LINE = 0x85 };

typedef struct decoder {
    bw_encoding encoding;
    const char *at, *end;
} decoder;

/* With no mark, UTF-16 shows in the zero half of each ASCII letter. */
bw_encoding bw_encoding_of(const bw_bytes *bytes)
{
    if (bytes->size < 2)
        return BW_UTF8_OR_WINDOWS;
    if (bw_starts_with(bytes->data, "\xFF\xFE") || (bytes->data[0] && !bytes->data[1]))
        return BW_UTF16_LITTLE;
    if (bw_starts_with(bytes->data, "\xFE\xFF") || (!bytes->data[0] && bytes->data[1]))
        return BW_UTF16_BIG;
    return BW_UTF8_OR_WINDOWS;
}

/* Half a unit reads as zero, which is then refused as not being text. */
static uint32_t next_unit(decoder *input)
{
    if (input->end - input->at < 2) {
        input->at = input->end;
        return 0;
    }
    const uint32_t first = (unsigned char)*input->at++;
    const uint32_t second = (unsigned char)*input->at++;
    return input->encoding == BW_UTF16_BIG ? first << 8U | second : second << 8U | first;
}

static int32_t next_utf16(decoder *input)
{
    const uint32_t unit = next_unit(input);
    if ((unit & 0xF800U) != 0xD800U)
        return (int32_t)unit;
    decoder ahead = *input;
    const uint32_t low = next_unit(&ahead);
    if (unit >= 0xDC00U || (low & 0xFC00U) != 0xDC00U)
        return REPLACEMENT;
    *input = ahead;
    return (int32_t)(0x10000U + ((unit & 0x3FFU) << 10U | (low & 0x3FFU)));
}

/* Windows-1252 is Latin-1 with punctuation in place of the upper controls. */
static int32_t from_windows(unsigned char byte)
{
    static const int32_t punctuation[0x20] = {
        0x20AC, 0xFFFD, 0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
        0x2039, 0x0152, 0xFFFD, 0x017D, 0xFFFD, 0xFFFD, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
        0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0xFFFD, 0x017E, 0x0178,
    };
    return byte >= 0xA0 ? byte : punctuation[byte & 0x1FU];
}

static int32_t next_character(decoder *input)
{
    if (input->encoding != BW_UTF8_OR_WINDOWS)
        return next_utf16(input);
    const int32_t character = bw_utf8_next(&input->at);
    /* A converter that took Windows-1252 for Latin-1 leaves its punctuation as controls. */
    if (character >= 0x80 && character < 0xA0 && character != NEXT_LINE)
        return from_windows((unsigned char)character);
    return character == BW_NOT_UTF8 ? from_windows((unsigned char)input->at[-1]) : character;
}

static bool is_odd_space(int32_t character)
{
    return character == '\f' || character == 0xA0 || (character >= 0x2000 && character <= 0x200A) ||
           character == 0x202F || character == 0x3000;
}

/* East Asian keyboards type wide forms of the ASCII letters, digits and signs, and pages
 * have hyphens of their own. */
static int32_t narrowed(int32_t character)
{
    if (character == 0x2010 || character == 0x2011)
        return '-';
    return character >= 0xFF01 && character <= 0xFF5E ? character - 0xFF01 + '!' : character;
}

bool bw_takes_no_room(int32_t character)
{
    return character == BYTE_ORDER_MARK || character == 0x200B || character == 0x2060 ||
           character == 0xAD || character == 0x200E || character == 0x200F;
}

/* Some editors break the line at U+0085, U+2028 and U+2029 and others do not, so either reading
 * would surprise someone. */
static bool is_control(int32_t character)
{
    return (character < ' ' && character != '\t' && character != '\n') ||
           (character >= 0x7F && character < 0xA0) || character == 0x2028 || character == 0x2029 ||
           character == 0xFFFE || character == 0xFFFF;
}

/* Stops at the first control character and returns it; returns BW_NONE at the end. */
static int32_t transcode(const bw_bytes *bytes, bw_text *out)
{
    decoder input = { bw_encoding_of(bytes), bytes->data, bytes->data + bytes->size };
    for (int32_t previous = 0; input.at < input.end;) {
        const char *plain = input.at;
        while (input.encoding == BW_UTF8_OR_WINDOWS && *input.at >= ' ' && *input.at <= '~')
            previous = (unsigned char)*input.at++;
        bw_text_append(out, plain, (size_t)(input.at - plain));
        if (input.at == input.end)
            break;
        const int32_t character = next_character(&input);
        if (character == '\r' || (character == '\n' && previous != '\r'))
            bw_utf8_append(out, '\n');
        else if (is_odd_space(character))
            bw_utf8_append(out, ' ');
        else if (is_control(character))
            return character == DOS_END_OF_FILE && input.at == input.end ? BW_NONE : character;
        else if (character != '\n' && !bw_takes_no_room(character))
            bw_utf8_append(out, narrowed(character));
        previous = character;
    }
    return BW_NONE;
}

static void split_lines(const bw_text *text, bw_pool *pool, bw_lines *lines)
{
    char *chars = bw_pool_string(pool, bw_text_string(text));
    lines->count = 1;
    for (const char *at = strchr(chars, '\n'); at; at = strchr(at + 1, '\n'))
        lines->count++;
    const char **starts = BW_POOL_NEW(pool, const char *, lines->count);
    for (int32_t i = 0; i < lines->count; i++) {
        starts[i] = chars;
        chars += strcspn(chars, "\n");
        *chars++ = '\0';
    }
    lines->text = starts;
}

static bool is_word_processed(const bw_bytes *bytes)
{
    return bw_starts_with(bytes->data, "{\\rtf") || bw_starts_with(bytes->data, "PK\3\4") ||
           bw_starts_with(bytes->data, "\xD0\xCF\x11\xE0");
}

static void refuse_control(const bw_lines *lines, int32_t control, bw_diagnostics *diagnostics)
{
    const char *last = lines->text[lines->count - 1];
    const char *end = last + strlen(last);
    const bw_source_span at = bw_lines_span(lines, lines->count, end, end);
    if (control == 0)
        bw_diagnose(diagnostics, at,
                    "this is not plain text, or is damaged; save it again as UTF-8 text");
    else
        bw_diagnose(diagnostics, at,
                    "there is an invisible control character (U+%04X) here; retype the line",
                    (unsigned)control);
}

bw_lines bw_decode(const char *file, const bw_bytes *bytes, bw_pool *pool,
                   bw_diagnostics *diagnostics)
{
    bw_lines lines = { .file = bw_pool_string(pool, file) };
    const bw_source_span whole = { .file = file };
    if (bytes->size > BW_MAX_FILE_BYTES) {
        bw_diagnose(diagnostics, whole, "this file is %zu bytes; the limit is %d", bytes->size,
                    BW_MAX_FILE_BYTES);
    } else if (is_word_processed(bytes)) {
        bw_diagnose(diagnostics, whole,
                    "this was saved as a formatted document; save it again as plain text");
    } else {
        bw_text text = { 0 };
        const int32_t control = transcode(bytes, &text);
        split_lines(&text, pool, &lines);
        bw_text_free(&text);
        if (control != BW_NONE) {
            refuse_control(&lines, control, diagnostics);
            lines.count = 0;
        }
    }
    return lines;
}

bw_source_span bw_lines_mark(const bw_lines *lines, int32_t line, int32_t column, int32_t width)
{
    line = bw_imin(line, lines->count);
    return (bw_source_span){ lines->file, line > 0 ? lines->text[line - 1] : NULL, line, column,
                             width };
}

bw_source_span bw_lines_span(const bw_lines *lines, int32_t line, const char *start,
                             const char *end)
{
    const char *text = lines->text[line - 1];
    return bw_lines_mark(lines, line, 1 + bw_utf8_count(text, (size_t)(start - text)),
                         bw_utf8_count(start, (size_t)(end - start)));
}
