/* Settings that hold several texts, such as a character's lines. Each is kept as one text, with a
 * mark between its entries, so that --set, show and the studio treat it as any other. */
#ifndef BW_TABLES_SCHEMA_TEXT_LIST_H
#define BW_TABLES_SCHEMA_TEXT_LIST_H

#include "base/memory.h"
#include "base/text.h"
#include "tables/schema/field.h"

enum { BW_MAX_LIST_ENTRIES = 64 };

/** A stretch of a longer text. */
typedef struct bw_span {
    const char *start;
    int32_t length;
} bw_span;

static inline bool bw_is_list_form(bw_text_form form)
{
    return form == BW_TEXT_NAMES || form == BW_TEXT_LINES;
}

static inline char bw_list_mark(bw_text_form form)
{
    return form == BW_TEXT_NAMES ? ',' : '|';
}

/** Steps past the next entry that is not blank. False at the end. */
bool bw_list_next(const char **list, bw_text_form form, bw_span *entry);
/** The entries of a list of names, in `pool`. */
const char *const *bw_list_texts(const char *list, bw_pool *pool, int32_t *count);
/** Whether a list of names has this one, however it is spelt there. */
bool bw_list_has_name(const char *list, const char *name);
/** Checks the limits and the blanks, and gives the list in its one spelling. */
BW_MUST_CHECK bool bw_list_read(const bw_field *field, const char *text, bw_pool *pool,
                                const char **out, bw_error *err);

/** Finds the first word in braces from `at` on, within the line. */
bool bw_blank_find(bw_span line, const char *at, bw_span *word);
/** Whether it is the first of `words`, in any case. */
bool bw_span_is(bw_span span, const char *words);
/** Appends the field's blanks, as in "{name} or {map}". */
void bw_blanks_describe(const bw_field *field, bw_text *out);

#endif
