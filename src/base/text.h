/* Building and comparing strings. Nothing here follows the locale. */
#ifndef BW_BASE_TEXT_H
#define BW_BASE_TEXT_H

#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

/** A growing string. Starts zeroed. */
typedef struct bw_text {
    char *chars;
    int32_t length, capacity;
} bw_text;

void bw_text_append(bw_text *text, const char *chars, size_t length);
void bw_text_format(bw_text *text, const char *format, ...) BW_PRINTF(2, 3);
/** Never NULL; valid until the text next changes. */
const char *bw_text_string(const bw_text *text);
/** Leaves the text empty and usable. */
void bw_text_free(bw_text *text);

static inline char bw_lower(char letter)
{
    return (char)(letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter);
}

static inline bool bw_is_digit(char letter)
{
    return letter >= '0' && letter <= '9';
}

/** Like strcmp, ignoring the case of ASCII letters. */
int bw_compare_folded(const char *a, const char *b);
bool bw_starts_with(const char *text, const char *prefix);
/** Ignores the case of ASCII letters, as file endings do. */
bool bw_has_ending(const char *text, const char *ending);

/** Finds the valid name nearest to a mistyped one. Set `typed`, then offer each candidate. */
typedef struct bw_nearest {
    const char *typed;
    const char *name; /**< The best so far; NULL before the first offer. */
    int edits;
    int letter_edits; /**< With no allowance for shortened names; settles ties. */
} bw_nearest;

void bw_nearest_offer(bw_nearest *nearest, const char *candidate);
/** Whether the best candidate is near enough to have been meant. */
bool bw_nearest_is_likely(const bw_nearest *nearest);

#endif
