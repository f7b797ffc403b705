/* A table set seen as one flat list: each value in effect, and the place that gave it. */
#ifndef BW_TABLES_SCHEMA_SETTING_H
#define BW_TABLES_SCHEMA_SETTING_H

#include "base/diagnostics.h"
#include "tables/schema/value.h"
#include "tables/tables.h"

typedef struct bw_setting {
    const char *name;   /**< In full: `weapons.rocket.damage`. */
    const char *record; /**< The start of that: `weapons.rocket`. */
    const bw_field *field;
    bw_value value;
    /** The characters of the value in its file; `source` is NULL. Line 0 means that a --set gave
     * it, or that it is the field's fallback. */
    bw_source_span mark;
    bool is_fallback;
} bw_setting;

/** A folder of tables that hold on one map only. */
typedef struct bw_override {
    const char *map, *path;
    bool applies; /**< To the map that the set is for. */
} bw_override;

/** Levels are told apart to a hundredth. */
enum { BW_LEVEL_STEPS = 100 };

struct bw_tables_store {
    /** By table, then by record, then `enabled`, `inherits` and the schema's keys. Last comes the
     * `enabled` of each thing that is disabled, which has no other setting and is not among the
     * records. */
    const bw_setting *settings;
    const bw_setting *const *records; /**< The first setting of each record. */
    int32_t setting_count, record_count;
    const bw_override *overrides;
    int32_t override_count;
    char level_names[BW_TOP_LEVEL * BW_LEVEL_STEPS + 1][sizeof "1.25"];
    uint64_t fingerprint; /**< Of the files it was built from. */
    int32_t filled_files, empty_files;
    bw_pool pool;
};

/** The setting with this full name, or NULL. */
const bw_setting *bw_tables_setting(const bw_tables *tables, const char *name);
/** Fills `level_names`, so that a blend has a name that lasts as long as a preset's. */
void bw_name_levels(struct bw_tables_store *store);

#endif
