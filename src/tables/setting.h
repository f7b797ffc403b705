/* A table set seen as one flat list: each value in effect, and the place that gave it. */
#ifndef BW_TABLES_SETTING_H
#define BW_TABLES_SETTING_H

#include "base/diagnostics.h"
#include "tables/tables.h"
#include "tables/value.h"

typedef struct bw_setting {
    const char *name;   /**< In full: `weapons.rocket.damage`. */
    const char *record; /**< The start of that: `weapons.rocket`. */
    const bw_field *field;
    bw_value value;
    /** The characters of the value in its file; `source` is NULL. Line 0 means that a --set gave
     * it, or that it is the field's fallback. */
    bw_mark mark;
    bool is_fallback;
} bw_setting;

struct bw_tables_store {
    const bw_setting *settings; /**< By table, then by record, then in the order of the schema. */
    const bw_setting *const *records; /**< The first setting of each record. */
    int32_t setting_count, record_count;
    uint64_t fingerprint; /**< Of the files it was built from. */
    int32_t filled_files, empty_files;
    bw_pool pool;
};

/** The setting with this full name, or NULL. */
const bw_setting *bw_tables_setting(const bw_tables *tables, const char *name);

#endif
