#include "brain/debug/text.h"

#include <assert.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/number.h"
#include "base/scalar.h"
#include "base/unicode.h"

enum { MOST_COLUMNS = 12 };

bw_phrase bw_phrase_of(const char *format, ...)
{
    bw_phrase phrase;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(phrase.chars, sizeof phrase.chars, format, arguments);
    va_end(arguments);
    return phrase;
}

bw_phrase bw_name_phrase(const char *name)
{
    const bw_phrase cut = bw_phrase_of("%.64s", name);
    bw_text text = { 0 };
    bw_text_append_printable(&text, cut.chars, strlen(cut.chars));
    const bw_phrase phrase = bw_phrase_of("%s", bw_text_string(&text));
    bw_text_free(&text);
    return phrase;
}

bw_phrase bw_seconds_phrase(float seconds)
{
    return isfinite(seconds) ? bw_phrase_of("%s s", bw_number_fixed(seconds, 2).chars)
                             : bw_phrase_of("never");
}

bw_phrase bw_share_phrase(float share)
{
    return bw_phrase_of("%d%%", bw_round(100 * share));
}

bw_phrase bw_time_phrase(int32_t time_ms)
{
    return bw_phrase_of("%d:%02d.%02d", time_ms / 60000, time_ms / 1000 % 60, time_ms / 10 % 100);
}

void bw_text_table(bw_text *out, const char *sides, bw_text *rows)
{
    int32_t widths[MOST_COLUMNS] = { 0 };
    size_t column = 0;
    for (const char *cell = bw_text_string(rows); *cell;) {
        const size_t size = strcspn(cell, "\t\n");
        assert(column < MOST_COLUMNS && sides[column] && cell[size]);
        widths[column] = bw_imax(widths[column], bw_utf8_count(cell, size));
        column = cell[size] == '\t' ? column + 1 : 0;
        cell += size + 1;
    }
    /* Spaces are owed until something follows them, so that no line ends in any. */
    int32_t owed = 0;
    for (const char *cell = bw_text_string(rows); *cell;) {
        const size_t size = strcspn(cell, "\t\n");
        const int32_t spare = widths[column] - bw_utf8_count(cell, size);
        owed += 2 + (sides[column] == 'r' ? spare : 0);
        if (size > 0) {
            bw_text_format(out, "%*s%.*s", owed, "", (int)size, cell);
            owed = 0;
        }
        owed += sides[column++] == 'r' ? 0 : spare;
        if (cell[size] == '\n') {
            bw_text_format(out, "\n");
            column = 0;
            owed = 0;
        }
        cell += size + 1;
    }
    bw_text_free(rows);
}
