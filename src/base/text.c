#include "base/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/scalar.h"

static char *extend(bw_text *text, int32_t length)
{
    text->chars = bw_reserve(text->chars, &text->capacity, text->length + length + 1, 1);
    text->length += length;
    text->chars[text->length] = '\0';
    return text->chars + text->length - length;
}

void bw_text_append(bw_text *text, const char *chars, size_t length)
{
    if (length)
        memcpy(extend(text, (int32_t)length), chars, length);
}

void bw_text_format(bw_text *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    if (length <= 0)
        return;
    va_start(arguments, format);
    vsnprintf(extend(text, length), (size_t)length + 1, format, arguments);
    va_end(arguments);
}

const char *bw_text_string(const bw_text *text)
{
    return text->chars ? text->chars : "";
}

void bw_text_free(bw_text *text)
{
    free(text->chars);
    *text = (bw_text){ 0 };
}

int bw_compare_folded(const char *a, const char *b)
{
    while (*a && bw_lower(*a) == bw_lower(*b)) {
        a++;
        b++;
    }
    return (unsigned char)bw_lower(*a) - (unsigned char)bw_lower(*b);
}

bool bw_starts_with(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

bool bw_has_ending(const char *text, const char *ending)
{
    const size_t length = strlen(text);
    const size_t tail = strlen(ending);
    return length >= tail && bw_compare_folded(text + length - tail, ending) == 0;
}

enum { COMPARED_LETTERS = 96, LONGEST_ABBREVIATION = 4 };

/* Insertions, deletions, replacements and swaps of neighbours each count as one edit. */
static int edit_distance(const char *a, const char *b)
{
    const int rows = (int)strnlen(a, COMPARED_LETTERS);
    const int columns = (int)strnlen(b, COMPARED_LETTERS);
    int table[3][COMPARED_LETTERS + 1] = { { 0 } };
    for (int j = 0; j <= columns; j++)
        table[0][j] = j;
    for (int i = 1; i <= rows; i++) {
        int *row = table[i % 3];
        const int *above = table[(i + 2) % 3];
        const int *two_above = table[(i + 1) % 3];
        row[0] = i;
        for (int j = 1; j <= columns; j++) {
            const int replaced = above[j - 1] + (bw_lower(a[i - 1]) != bw_lower(b[j - 1]));
            row[j] = bw_imin(replaced, bw_imin(above[j], row[j - 1]) + 1);
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                row[j] = bw_imin(row[j], two_above[j - 2] + 1);
        }
    }
    return table[rows % 3][columns];
}

/* As "dmg" is of "damage", and "fov" of "field_of_view". */
static bool is_abbreviation(const char *typed, const char *name)
{
    if (*typed != *name || strlen(typed) > LONGEST_ABBREVIATION)
        return false;
    for (; *name; name++)
        typed += *typed == *name;
    return !*typed;
}

void bw_nearest_offer(bw_nearest *nearest, const char *candidate)
{
    const int letter_edits = edit_distance(nearest->typed, candidate);
    int edits = letter_edits;
    /* "rail" for "railgun" and "rocket_launcher" for "rocket" are many edits but one mistake. */
    const bool long_enough = strlen(nearest->typed) > 2 && strlen(candidate) > 2;
    if (long_enough && (strstr(candidate, nearest->typed) || strstr(nearest->typed, candidate) ||
                        is_abbreviation(nearest->typed, candidate)))
        edits = bw_imin(edits, 2);
    if (!nearest->name || edits < nearest->edits ||
        (edits == nearest->edits && letter_edits < nearest->letter_edits)) {
        nearest->letter_edits = letter_edits;
        nearest->name = candidate;
        nearest->edits = edits;
    }
}

bool bw_nearest_is_likely(const bw_nearest *nearest)
{
    return nearest->name && nearest->edits <= bw_imax(2, (int)strlen(nearest->typed) / 3);
}
