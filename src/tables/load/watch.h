/* Hot reload. The host polls between frames, and swaps in the whole new set it is handed:
 *
 *     bw_reload reload;
 *     if (bw_watcher_poll(watcher, tables, now_ms, &reload)) {
 *         tell_the_user(&reload);
 *         if (reload.tables) {
 *             use(reload.tables);
 *             bw_tables_destroy(tables);
 *             tables = reload.tables;
 *         }
 *         bw_reload_free(&reload);
 *     }
 */
#ifndef BW_TABLES_LOAD_WATCH_H
#define BW_TABLES_LOAD_WATCH_H

#include "tables/load/load.h"

/** Values as a user would write them. A whole weapon, item or preset that was added has no
 * `before`, and one that was removed has no `after`. */
typedef struct bw_change {
    const char *name;
    const char *before, *after;
} bw_change;

typedef struct bw_reload {
    bw_tables *tables; /**< The caller's to destroy. NULL when the files have errors. */
    bw_diagnostics diagnostics;
    BW_LIST(bw_change) changes; /**< Empty when only comments or layout changed. */
    bool has_unlisted;          /**< Other maps or modes were checked, but not compared. */
    bw_pool pool;
} bw_reload;

typedef struct bw_watcher bw_watcher;

/** Copies `def`. `loaded` is the set in use, so that no save since its loading is missed; with
 * NULL, the files as they stand count as a save. */
bw_watcher *bw_watcher_create(const bw_tables_def *def, const bw_tables *loaded);
void bw_watcher_destroy(bw_watcher *watcher); /**< Accepts NULL. */
/** For a host that has loaded a save by itself, which is then not reported. */
void bw_watcher_adopt(bw_watcher *watcher, const bw_tables *loaded);

/** Returns true, and fills `out`, once for each save, when the files' content has stopped changing.
 * Changes are relative to `current`, which may be NULL. `now_ms` is real time from any steady
 * clock. Call it as often as you like: it looks at the disk about 25 times a second. */
bool bw_watcher_poll(bw_watcher *watcher, const bw_tables *current, int64_t now_ms, bw_reload *out);

/** Adds to `changes` all that differs between two sets. */
void bw_reload_compare(bw_reload *reload, const bw_tables *before, const bw_tables *after);
/** Appends whole lines for the user: the problems, or each change as old → new. */
void bw_reload_render(const bw_reload *reload, bw_text *out);
/** Frees all but `tables`. */
void bw_reload_free(bw_reload *reload);

#endif
