/* The kinds of table there are. A new kind is a row in kind.c and a member of bw_tables. */
#ifndef BW_TABLES_SCHEMA_KIND_H
#define BW_TABLES_SCHEMA_KIND_H

#include "tables/schema/field.h"

typedef enum bw_table_id {
    BW_TABLE_WEAPONS,
    BW_TABLE_ITEMS,
    BW_TABLE_SKILLS,
    BW_TABLE_RULES,
    BW_TABLE_NAVIGATION,
    BW_TABLE_GAMES,
    BW_TABLE_COMMENTARY,
    BW_TABLE_LAB,
    BW_TABLE_SCENERY,
    BW_TABLE_CHARACTERS,
    BW_TABLE_CHAT,
    BW_TABLE_PACK,
    BW_TABLE_COUNT
} bw_table_id;

typedef struct bw_table_kind {
    const char *name; /**< Of its folder or its one file, and the start of its settings' names. */
    const char *noun; /**< What each file in the folder describes; NULL for a single file. */
    const bw_schema *schema;
    int32_t limit; /**< The most records there may be, with any BW_LATER_NAMES. */
    bool is_ini;
    bool inherits;
    bool may_disable;
    /** A data folder must have it. No new kind may be required, as old folders lack it. */
    bool is_required;
    const char *synonyms; /**< As those of a field. */
} bw_table_kind;

extern const bw_table_kind bw_table_kinds[BW_TABLE_COUNT];

/** The key that names a preset's parent. It is a setting, but no member of the record. */
extern const bw_field bw_inherits_field;
/** The key that takes a record out of the set. It is not inherited, and is no member either. */
extern const bw_field bw_enabled_field;

/** The table whose records this field of `table` names, or BW_TABLE_COUNT if it names none. */
bw_table_id bw_field_target(bw_table_id table, const bw_field *field);

/** The most records there may be, not counting names shipped after format 1. */
static inline int32_t bw_table_stated_limit(const bw_table_kind *kind)
{
    return kind->noun ? kind->limit - BW_LATER_NAMES : kind->limit;
}

static inline const char *bw_table_ending(const bw_table_kind *kind)
{
    return kind->is_ini ? ".ini" : ".yaml";
}

#endif
