/* One setting's value, to and from the text a user writes. */
#ifndef BW_TABLES_SCHEMA_VALUE_H
#define BW_TABLES_SCHEMA_VALUE_H

#include "base/memory.h"
#include "base/text.h"
#include "tables/schema/field.h"

enum { BW_MAX_TEXT_BYTES = 150, BW_MAX_PARAGRAPH_BYTES = 2000, BW_MAX_LIST_BYTES = 10000 };

/** A share written with no % is taken at its word, but from this size up it is queried. */
#define BW_DOUBTFUL_SHARE 5.0

typedef struct bw_value {
    /** Times in seconds, shares as fractions, a flag as 0 or 1, a word or weapon as its index. */
    double number;
    const char *text; /**< Of a word, a text, a weapon or `auto`; otherwise NULL. */
} bw_value;

static inline size_t bw_longest_value(const bw_field *field)
{
    return field->form == BW_TEXT_PLAIN       ? BW_MAX_TEXT_BYTES
           : field->form == BW_TEXT_PARAGRAPH ? BW_MAX_PARAGRAPH_BYTES
                                              : BW_MAX_LIST_BYTES;
}

/** Reads and range-checks `text`. Whether a weapon exists is left to the caller. */
BW_MUST_CHECK bool bw_value_read(const bw_field *field, const char *text, bw_pool *pool,
                                 bw_value *out, bw_error *err);
/** Reads the field's fallback; false if it has none. */
BW_MUST_CHECK bool bw_value_fallback(const bw_field *field, bw_pool *pool, bw_value *out);
bool bw_value_is_fallback(const bw_field *field, bw_value value);
/** Appends text that reads back as the same value. */
void bw_value_write(const bw_field *field, bw_value value, bw_text *out);
bool bw_value_equal(bw_value a, bw_value b);
/** Puts the value in its member of `record`. A text is borrowed. */
void bw_value_store(const bw_field *field, bw_value value, void *record);

#endif
