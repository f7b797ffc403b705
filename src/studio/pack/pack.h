/* The user's pack, watched: the newest good tables, and telling the page of each save. */
#ifndef BW_STUDIO_PACK_PACK_H
#define BW_STUDIO_PACK_PACK_H

#include "studio/http/feed.h"
#include "studio/http/request.h"
#include "studio/pack/file_revisions.h"
#include "studio/pack/settings.h"
#include "tables/load/watch.h"
#include "tables/schema/setting.h"

/** A table set that the pack, the match and a survey may share. Only the main thread counts. */
typedef struct bw_table_revision {
    bw_tables *tables;
    int64_t revision;
    int32_t holders;
    char values[sizeof "0123456789abcdef"]; /**< bw_values_fingerprint, in hexadecimal. */
} bw_table_revision;

bw_table_revision *bw_table_revision_hold(bw_table_revision *table_revision);
void bw_table_revision_release(bw_table_revision *table_revision); /**< Accepts NULL. */

/** Starts zeroed but for `def` and `feed`. The last of the packs is the one written to. */
typedef struct bw_pack {
    bw_tables_def def;
    bw_feed *feed;
    char *map;                /**< What `def` points to. */
    const char *first_folder; /**< The last pack on the command line. */
    bw_pool pool;             /**< Holds the packs of `def`, once another has been turned to. */
    bw_watcher *watcher;
    bw_table_revision *newest;
    bool is_valid;    /**< Otherwise the files have mistakes, and `newest` is from before them. */
    bool is_left_out; /**< It has never been valid, so `newest` has nothing of it. */
    int64_t revision;
    json_t *settings;    /**< Of `newest`. */
    json_t *made;        /**< The full names of the records that the packs beneath lack. */
    uint64_t just_saved; /**< The bw_values_fingerprint of our own last write until it is polled; or
                            0. */
    bw_entry_cache entry_cache;
    bw_file_revisions file_revisions;
    bool has_news; /**< The page has yet to be told of `news`. */
    bw_reload news;
} bw_pack;

static inline const char *bw_pack_folder(const bw_pack *pack)
{
    return pack->def.packs[pack->def.pack_count - 1];
}

/** Loads the tables as they hold on a map and in a mode, for bw_pack_move or bw_reload_free. The
 * very first time, a pack with mistakes is left out, so that the page can show them. */
bw_reload bw_pack_load(const bw_pack *pack, const char *map, const char *mode);
/** Takes what was loaded, which must have tables, and watches on from there. */
void bw_pack_move(bw_pack *pack, const char *map, const char *mode, const bw_reload *loaded);

/** The same tables, but with `folder` as the last pack. */
bw_tables_def bw_pack_def_with(const bw_pack *pack, const char *folder, bw_pool *pool);
/** Makes that the pack which is played and written to, unless it has mistakes. */
bw_reply bw_pack_turn_to(bw_pack *pack, const char *folder);
/** The refusal for whatever cannot be done while the files have mistakes. */
bw_reply bw_pack_refuse_invalid(const bw_pack *pack);

/** Takes any save into `newest`. */
void bw_pack_poll(bw_pack *pack, int64_t now_ms);
/** Tells the page of that. It is apart so that the match need not wait for it. */
void bw_pack_publish(bw_pack *pack);
/** Brings the file revisions up to date, if the files are as `newest` was loaded from. */
void bw_pack_refresh_revisions(bw_pack *pack);
void bw_pack_free(bw_pack *pack);

#endif
