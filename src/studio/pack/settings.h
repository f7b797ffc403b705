/* The descriptors and the values in effect, as the page's controls need them. */
#ifndef BW_STUDIO_PACK_SETTINGS_H
#define BW_STUDIO_PACK_SETTINGS_H

#include <jansson.h>

#include "tables/load/folder.h"
#include "tables/load/load.h"
#include "tables/schema/setting.h"

/** The entries of the last revision, and a hash of what each was made from. Starts zeroed. */
typedef struct bw_entry_cache {
    BW_LIST(struct bw_cached_entry) entries;
} bw_entry_cache;

void bw_entry_cache_free(bw_entry_cache *cache);

json_t *bw_descriptors_json(void);
/** The --sets that would enable in `beneath` all that is enabled in `tables`. */
bw_names bw_sets_enabling(const bw_tables *tables, const bw_tables *beneath, bw_pool *pool);
/** `tables` is from `def`, and `beneath` from the same less its last pack. A disabled record has no
 * values, so `enabled` is `beneath` with those --sets. Either may be NULL. */
json_t *bw_settings_json(const bw_tables_def *def, const bw_tables *tables,
                         const bw_tables *beneath, const bw_tables *enabled, bw_entry_cache *cache);
/** The full names of the records that `beneath`, which may be NULL, lacks. */
json_t *bw_made_json(const bw_tables *tables, const bw_tables *beneath);
/** The other setting whose line gave this one its value, as `replaces` does; or NULL. */
const bw_setting *bw_setting_cause(const bw_tables *tables, const bw_setting *setting,
                                   bw_pool *pool);
/** Why a write to the last pack would not show, or NULL if it would. */
const char *bw_setting_lock(const bw_tables_def *def, const bw_setting *setting, bw_pool *pool);

#endif
