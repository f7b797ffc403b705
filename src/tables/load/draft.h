/* A table set under construction: for each record, the last word on each of its keys. */
#ifndef BW_TABLES_LOAD_DRAFT_H
#define BW_TABLES_LOAD_DRAFT_H

#include "tables/load/snapshot.h"
#include "tables/schema/value.h"

typedef struct bw_draft_entry {
    bool is_given; /**< Even if wrongly, so that it is not reported as missing too. */
    bw_value value;
    bw_source_span mark;
    const void *writer; /**< The file that gave it, to tell a repeat from an override. */
    int32_t order;      /**< Rises with each value applied. */
    bool is_wildcard;   /**< Set for many records at once, so it need not matter to each. */
} bw_draft_entry;

typedef enum bw_draft_stage { BW_DRAFT_OPEN, BW_DRAFT_COMPLETING, BW_DRAFT_DONE } bw_draft_stage;

typedef struct bw_draft_record {
    const bw_table_kind *kind;
    const char *name;
    const char *path;        /**< Of the first file to describe it. */
    bw_draft_entry *entries; /**< One for each field of the kind's schema. */
    bw_draft_entry inherits, enabled;
    bool has_later_name; /**< As its first file has. */
    bool is_damaged;     /**< Some of it could not be read, so it may hold more than is known. */
    bw_draft_stage stage;
} bw_draft_record;

typedef struct bw_draft {
    BW_LIST(bw_draft_record) tables[BW_TABLE_COUNT]; /**< Each sorted by name. */
    BW_LIST(bw_draft_record) disabled;
    int32_t values_applied;
    bw_diagnostics *diagnostics;
    bw_pool pool;
} bw_draft;

/* The steps, in order. The draft borrows from the snapshot and the sets. */
/** Makes an empty record for each name on the map and in the mode of `def`. Returns false if there
 * are too many. */
bool bw_draft_begin(bw_draft *draft, const bw_table_snapshot *snapshot, const bw_tables_def *def,
                    bw_diagnostics *diagnostics);
void bw_draft_apply_file(bw_draft *draft, const bw_table_file *file);
void bw_draft_apply_set(bw_draft *draft, const char *set);
/** Fills what is left from parents and fallbacks, and reports what is still missing. */
void bw_draft_complete(bw_draft *draft);
/** Enables the weapons and items that only their shipped files disable, if a game numbers them. */
void bw_draft_enable_for_games(bw_draft *draft);
/** Reports presets that like or shun an unknown weapon. One that is disabled is known. */
void bw_draft_check_tastes(bw_draft *draft);
/** Hands each replaced weapon's items to its replacement. */
void bw_draft_replace(bw_draft *draft);
/** Moves out what is disabled, and what goes with it. Needs a draft with no errors. */
void bw_draft_disable(bw_draft *draft);
/** Reports values that are each in range but cannot stand together. Needs a draft with no errors.
 */
void bw_draft_check(const bw_draft *draft);
/** The last part of bw_draft_check: warns of values that are probably not meant. */
void bw_draft_lint(const bw_draft *draft);
/** Makes the table set, which borrows nothing. Needs a draft with no errors. */
bw_tables *bw_draft_publish(const bw_draft *draft, const bw_table_snapshot *snapshot);
void bw_draft_free(bw_draft *draft);

/** The record's index, or BW_NONE. */
int32_t bw_draft_find(const bw_draft *draft, bw_table_id table, const char *name);
/** As bw_draft_find, but reports an unknown name at `at`. */
int32_t bw_draft_refer(const bw_draft *draft, bw_table_id table, const char *name,
                       bw_source_span at);
/** The index of the field with this key, or BW_NONE. */
int32_t bw_schema_find(const bw_schema *schema, const char *key);
/** The record's entry for `key`, which must be in its schema. */
bw_draft_entry *bw_entry_of(const bw_draft_record *record, const char *key);

/** Of two values at odds, the one to blame is the one the user wrote last. */
static inline const bw_draft_entry *bw_later(const bw_draft_entry *a, const bw_draft_entry *b)
{
    return a->order > b->order ? a : b;
}

/** Whether `value` was written after `cause`, or beside it. Switching a feature off in a pack
 * strands the shipped values that served it, which is no mistake. */
static inline bool bw_written_despite(const bw_draft_entry *value, const bw_draft_entry *cause)
{
    return value->is_given && !value->is_wildcard &&
           (value->order > cause->order || value->writer == cause->writer);
}

#endif
