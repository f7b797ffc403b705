/* Bytes, as any editor saved them, to lines of plain UTF-8. */
#ifndef BW_TABLES_PARSE_DECODE_H
#define BW_TABLES_PARSE_DECODE_H

#include "base/diagnostics.h"
#include "base/file.h"

/** Lines and columns are those an editor shows for the original bytes. */
typedef struct bw_lines {
    const char *file;
    const char *const *text; /**< Each line without its ending; `text[0]` is line 1. */
    int32_t count;
} bw_lines;

typedef enum bw_encoding { BW_UTF8, BW_WINDOWS_1252, BW_UTF16_LITTLE, BW_UTF16_BIG } bw_encoding;

static inline bool bw_is_utf16(bw_encoding encoding)
{
    return encoding == BW_UTF16_LITTLE || encoding == BW_UTF16_BIG;
}

/** A file that mixes UTF-8 and Windows-1252 counts as UTF-8, though both are read. */
bw_encoding bw_encoding_of(const bw_bytes *bytes);
/** Appends the UTF-8 `text` in that encoding; or nothing, if it lacks one of the characters. */
void bw_encode(bw_encoding encoding, const char *text, bw_text *out);
/** Whether the character is left out of the lines, and so has no column. */
bool bw_is_invisible(int32_t character);

/** The lines live in `pool`. When the bytes are not text, adds an error and gives no lines. */
bw_lines bw_decode(const char *file, const bw_bytes *bytes, bw_pool *pool,
                   bw_diagnostics *diagnostics);
/** Marks `width` characters from `column`. A line past the end stands for the last. */
bw_source_span bw_lines_mark(const bw_lines *lines, int32_t line, int32_t column, int32_t width);
/** Marks the bytes from `start` to `end`, which point into that line's text. */
bw_source_span bw_lines_span(const bw_lines *lines, int32_t line, const char *start,
                             const char *end);

#endif
