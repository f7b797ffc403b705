/* A setting is described once, in a row that drives parsing, checking, `show` and the manuals. */
#ifndef BW_TABLES_SCHEMA_FIELD_H
#define BW_TABLES_SCHEMA_FIELD_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum bw_field_type {
    BW_FIELD_WHOLE, /**< int32_t */
    BW_FIELD_REAL,  /**< float */
    BW_FIELD_TIME,  /**< int32_t milliseconds; written `0.8s` or `800ms`; limits in seconds */
    BW_FIELD_SHARE, /**< float fraction; written `25%` or `0.25`; limits as fractions */
    BW_FIELD_FLAG,  /**< bool */
    BW_FIELD_WORD,  /**< an enum: the word's index in `words` */
    BW_FIELD_TEXT,  /**< const char *, owned by the table set */
    BW_FIELD_WEAPON /**< int32_t index of the weapon named; BW_NONE for `none` */
} bw_field_type;

typedef enum bw_text_form {
    BW_TEXT_PLAIN,
    BW_TEXT_PARAGRAPH, /**< It may be long, and written over several lines. */
    BW_TEXT_NAMES,     /**< A list: see text_list.h. */
    BW_TEXT_LINES      /**< Likewise, but its entries may have commas in them. */
} bw_text_form;

/** What a real or share holds when it was left to be worked out (`auto`). Others are then negative.
 */
#define BW_AUTO (-1.F)

/** A table has room for this many records beyond the limit that users are given. They are for names
 * shipped after format 1, so that a pack which was at the limit still loads. */
enum { BW_LATER_NAMES = 32 };

typedef struct bw_field {
    const char *key; /**< Dots separate sections: `perception.reaction_time`. */
    bw_field_type type;
    size_t offset;
    double min, max;
    const char *unit;         /**< Of a whole or real number; NULL when it has none. */
    const char *const *words; /**< Ends with NULL. */
    const char *fallback;     /**< As a user would write it; NULL makes the key required. */
    bool may_be_auto;
    bw_text_form form;
    const char *blanks; /**< The words that its lines may have in braces, with spaces between. */
    const char *doc;    /**< Whole sentences, for someone who does not program. */
    /** What players call it, with commas between, for the studio's search. May be NULL. */
    const char *synonyms;
} bw_field;

/** The rows of one kind of file, and the size of the record they fill. */
typedef struct bw_schema {
    const bw_field *fields;
    int32_t field_count;
    size_t record_size;
} bw_schema;

/* The start of a row. The file that uses these first defines BW_RECORD as its struct; a key is its
 * member's path, less the `_ms` of a time. */
#define BW_ROW(name, member, kind) \
    .key = (name), .type = (kind), .offset = offsetof(BW_RECORD, member)
#define BW_WHOLE(member, low, high, of) \
    BW_ROW(#member, member, BW_FIELD_WHOLE), .min = (low), .max = (high), .unit = (of)
#define BW_REAL(member, low, high, of) \
    BW_ROW(#member, member, BW_FIELD_REAL), .min = (low), .max = (high), .unit = (of)
#define BW_TIME(member, low, high) \
    BW_ROW(#member, member##_ms, BW_FIELD_TIME), .min = (low), .max = (high)
#define BW_SHARE(member, low, high) \
    BW_ROW(#member, member, BW_FIELD_SHARE), .min = (low), .max = (high)
#define BW_FLAG(member) BW_ROW(#member, member, BW_FIELD_FLAG)
#define BW_WORD(member, choices) BW_ROW(#member, member, BW_FIELD_WORD), .words = (choices)
#define BW_TEXT(member) BW_ROW(#member, member, BW_FIELD_TEXT)
#define BW_WEAPON(member) BW_ROW(#member, member, BW_FIELD_WEAPON)

#endif
