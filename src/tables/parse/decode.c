#include "tables/parse/decode.h"

#include <stdlib.h>
#include <string.h>
#include <uniconv.h>
#include <unictype.h>
#include <uninorm.h>
#include <unistr.h>

#include "base/scalar.h"
#include "base/unicode.h"
#include "tables/parse/document.h"

enum { DOS_END_OF_FILE = 0x1A, NEXT_LINE = 0x85, REPLACEMENT = 0xFFFD };

static const char *const encoding_names[] = { [BW_UTF8] = "UTF-8",
                                              [BW_WINDOWS_1252] = "CP1252",
                                              [BW_UTF16_LITTLE] = "UTF-16LE",
                                              [BW_UTF16_BIG] = "UTF-16BE" };

/* Not a statistical detector: ICU's and uchardet both take some UTF-8 files with one accent for
 * another encoding, and uchardet knows UTF-16 only by its mark. */
bw_encoding bw_encoding_of(const bw_bytes *bytes)
{
    const char *start = bytes->size < 2 ? "  " : bytes->data;
    if (bw_starts_with(start, "\xFF\xFE") || (start[0] && !start[1]))
        return BW_UTF16_LITTLE;
    if (bw_starts_with(start, "\xFE\xFF") || (!start[0] && start[1]))
        return BW_UTF16_BIG;
    bw_encoding encoding = BW_UTF8;
    for (const char *at = bytes->data; at < bytes->data + bytes->size;) {
        const int32_t character = bw_utf8_next(&at);
        if (character >= 0x80)
            return BW_UTF8;
        if (character == BW_NOT_UTF8)
            encoding = BW_WINDOWS_1252;
    }
    return encoding;
}

void bw_encode(bw_encoding encoding, const char *text, bw_text *out)
{
    size_t size = 0;
    char *bytes = u8_conv_to_encoding(encoding_names[encoding], iconveh_error,
                                      (const uint8_t *)text, strlen(text), NULL, NULL, &size);
    bw_text_append(out, bytes, bytes ? size : 0);
    free(bytes);
}

/* Joiners are kept, because emoji and some scripts are spelt with them. */
bool bw_is_invisible(int32_t character)
{
    const ucs4_t code = (ucs4_t)character;
    return uc_is_property_default_ignorable_code_point(code) &&
           uc_is_general_category_withtable(code, UC_CATEGORY_MASK_Cf) &&
           !uc_is_property_join_control(code);
}

/* Web pages have spaces and hyphens of their own, and East Asian keyboards type wide forms of the
 * ASCII letters, digits and signs. Careless converters leave the upper controls in comments. */
static ucs4_t plain_form(ucs4_t character)
{
    ucs4_t parts[UC_DECOMPOSITION_MAX_LENGTH];
    int form;
    if (character == '\f' || uc_is_general_category_withtable(character, UC_CATEGORY_MASK_Zs))
        return ' ';
    if (character >= 0x80 && character < 0xA0 && character != NEXT_LINE)
        return REPLACEMENT;
    if (character == u'\u2010' || character == u'\u2011')
        return '-';
    const bool is_wide = uc_decomposition(character, &form, parts) == 1 && form == UC_DECOMP_WIDE;
    return is_wide && parts[0] < 0x80 ? parts[0] : character;
}

/* Some editors break the line at U+0085, U+2028 and U+2029 and others do not, so either reading
 * would surprise someone. */
static bool is_refused(ucs4_t character)
{
    return (uc_is_cntrl(character) && character != '\t' && character != '\n') ||
           character == 0xFFFE || character == 0xFFFF;
}

/* Stops at the first control character and returns it; returns BW_NONE at the end. */
static int32_t normalise(const uint8_t *at, const uint8_t *end, bw_text *out)
{
    for (ucs4_t previous = 0; at < end;) {
        const uint8_t *ascii = at;
        while (at < end && *at >= ' ' && *at <= '~')
            previous = *at++;
        bw_text_append(out, (const char *)ascii, (size_t)(at - ascii));
        if (at == end)
            break;
        ucs4_t character;
        at += u8_mbtouc(&character, at, (size_t)(end - at));
        character = plain_form(character);
        if (character == '\r' || (character == '\n' && previous != '\r'))
            bw_utf8_append(out, '\n');
        else if (is_refused(character))
            return character == DOS_END_OF_FILE && at == end ? BW_NONE : (int32_t)character;
        else if (character != '\n' && !bw_is_invisible((int32_t)character))
            bw_utf8_append(out, (int32_t)character);
        previous = character;
    }
    return BW_NONE;
}

static ucs4_t from_windows(char byte)
{
    size_t size = 0;
    uint8_t *utf8 = u8_conv_from_encoding(encoding_names[BW_WINDOWS_1252], iconveh_error, &byte, 1,
                                          NULL, NULL, &size);
    ucs4_t character = REPLACEMENT;
    if (utf8)
        u8_mbtouc(&character, utf8, size);
    free(utf8);
    return uc_is_cntrl(character) ? REPLACEMENT : character;
}

/* One file may hold both: an editor saved it as Windows-1252, and then another program added UTF-8.
 * And a converter that took Windows-1252 for Latin-1 leaves its punctuation as upper controls. */
static void append_eight_bit(const bw_bytes *bytes, bw_text *out)
{
    ucs4_t windows[0x80] = { 0 };
    const char *copied = bytes->data;
    const char *end = bytes->data + bytes->size;
    for (const char *at = copied; at < end;) {
        const char *start = at;
        const int32_t character = *at & 0x80 ? bw_utf8_next(&at) : *at++;
        if (character != BW_NOT_UTF8 &&
            (character < 0x80 || character >= 0xA0 || character == NEXT_LINE))
            continue;
        ucs4_t *known = &windows[at[-1] & 0x7F];
        *known = *known ? *known : from_windows(at[-1]);
        bw_text_append(out, copied, (size_t)(start - copied));
        bw_utf8_append(out, (int32_t)*known);
        copied = at;
    }
    bw_text_append(out, copied, (size_t)(end - copied));
}

static bool append_utf16(const bw_bytes *bytes, bw_encoding encoding, bw_text *out)
{
    size_t size = 0;
    uint8_t *utf8 = u8_conv_from_encoding(encoding_names[encoding], iconveh_error, bytes->data,
                                          bytes->size, NULL, NULL, &size);
    const bool is_whole = utf8 && bytes->size % 2 == 0;
    if (is_whole)
        bw_text_append(out, (const char *)utf8, size);
    free(utf8);
    return is_whole;
}

/* As normalise. Damaged UTF-16 counts as a zero character, which is refused as not being text. */
static int32_t transcode(const bw_bytes *bytes, bw_text *out)
{
    const bw_encoding encoding = bw_encoding_of(bytes);
    bw_text utf8 = { 0 };
    if (!bw_is_utf16(encoding))
        append_eight_bit(bytes, &utf8);
    else if (!append_utf16(bytes, encoding, &utf8))
        return 0;
    const uint8_t *start = (const uint8_t *)bw_text_string(&utf8);
    const int32_t control = normalise(start, start + utf8.length, out);
    bw_text_free(&utf8);
    return control;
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
        const int32_t control = bytes->size ? transcode(bytes, &text) : BW_NONE;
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
