/* Loading a table set: the shipped data, then each pack, then each single setting.
 * Nothing here reads the environment or the locale or shares state, so any thread may load. */
#ifndef BW_TABLES_LOAD_LOAD_H
#define BW_TABLES_LOAD_LOAD_H

#include "base/diagnostics.h"
#include "tables/schema/mode.h"
#include "tables/tables.h"

typedef struct bw_tables_def {
    const char *data_dir;
    const char *user_dir;     /**< Holds the user's own `packs` folder; may be NULL. */
    const char *const *packs; /**< Folders, or names within a `packs` folder. Later wins. */
    int32_t pack_count;
    const char *const *sets; /**< Each `FULL.NAME=VALUE`. Later wins. */
    int32_t set_count;
    const char *map;  /**< The level the set is for; its overrides apply. May be NULL. */
    const char *mode; /**< One of bw_mode_words; its overrides apply. May be NULL. */
    /** A mistake on any other map or in any other mode is an error too, and every file of a pack
     * that is not read is named. */
    bool checks_every_map;
    /** A real game decides what is in play, so what it has is known even if shipped disabled. */
    bool follows_game;
} bw_tables_def;

/** Adds every problem to `diagnostics`. If any is an error, sets `*out` to NULL and returns false.
 */
BW_MUST_CHECK bool bw_tables_load(const bw_tables_def *def, bw_tables **out,
                                  bw_diagnostics *diagnostics);
void bw_tables_destroy(bw_tables *tables); /**< Accepts NULL. */

#endif
