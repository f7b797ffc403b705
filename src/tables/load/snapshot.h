/* Every table file of the data folder and the packs, as read at one moment. A set is built from a
 * snapshot and never from the disk, so what the watcher saw settle is what gets loaded. */
#ifndef BW_TABLES_LOAD_SNAPSHOT_H
#define BW_TABLES_LOAD_SNAPSHOT_H

#include "base/file.h"
#include "tables/load/folder.h"
#include "tables/schema/kind.h"
#include "tables/schema/setting.h"

enum { BW_MAX_SNAPSHOT_BYTES = 32 * 1024 * 1024 };

typedef struct bw_table_file {
    const char *path;
    bw_table_id table;
    const char *name;    /**< Of its record, folded; empty for a table that is one file. */
    const char *map;     /**< The one map it holds on, or NULL. */
    const char *mode;    /**< Likewise. */
    bw_bytes bytes;      /**< No data if it could not be read. */
    bool is_shipped;     /**< It is in the data folder, or in one of the packs there. */
    bool has_later_name; /**< It is shipped, under a name that format 1 did not have. */
} bw_table_file;

typedef struct bw_table_snapshot {
    BW_LIST(bw_table_file) files;      /**< In the order they apply. */
    BW_LIST(bw_table_file) name_files; /**< Each server/characters.yaml, likewise. */
    bw_names order_files;              /**< The path of each server/orders.yaml, likewise. */
    bw_names pack_files; /**< The path of every table, map and readme that a pack has. */
    BW_LIST(bw_override) overrides;
    uint32_t modes;       /**< A bit for each of bw_mode_words that has overrides. */
    bw_names folders;     /**< All that were listed. */
    uint64_t fingerprint; /**< Of every path and byte. */
    int32_t filled_files; /**< Those that hold anything. */
    int32_t empty_files;
    const char *format_1_names; /**< As bw_format_1_names gives them. */
    bool is_sound;              /**< Taking it found no errors. */
    bool is_usable; /**< False when the data folder is missing, or a limit was passed. */
    bw_pool pool;
} bw_table_snapshot;

/** Whether a file for the map `own` holds on `map`. NULL is every map, and no map, in that order.
 */
static inline bool bw_applies_on(const char *own, const char *map)
{
    return !own || (map && bw_compare_folded(own, map) == 0);
}

static inline bool bw_file_applies(const bw_table_file *file, const bw_tables_def *def)
{
    return bw_applies_on(file->map, def->map) && bw_applies_on(file->mode, def->mode);
}

/** Reports files that are misnamed, misplaced or unreadable. `out` must be freed. */
void bw_snapshot_take(const bw_tables_def *def, bw_table_snapshot *out,
                      bw_diagnostics *diagnostics);
void bw_snapshot_free(bw_table_snapshot *snapshot);

/** The second half of bw_tables_load. Returns NULL if either half found errors. */
bw_tables *bw_snapshot_build(const bw_table_snapshot *snapshot, const bw_tables_def *def,
                             bw_diagnostics *diagnostics);

#endif
