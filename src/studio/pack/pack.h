/* The user's pack, watched: the newest good tables, and telling the page of each save. */
#ifndef BW_STUDIO_PACK_PACK_H
#define BW_STUDIO_PACK_PACK_H

#include "studio/http/feed.h"
#include "studio/pack/file_revisions.h"
#include "tables/load/watch.h"
#include "tables/schema/setting.h"

/** A table set that the pack, the match and a survey may share. Only the main thread counts. */
typedef struct bw_table_revision {
    bw_tables *tables;
    int64_t revision;
    int32_t holders;
} bw_table_revision;

bw_table_revision *bw_table_revision_hold(bw_table_revision *table_revision);
void bw_table_revision_release(bw_table_revision *table_revision); /**< Accepts NULL. */

/** Starts zeroed but for `def` and `feed`. The last of the packs is the one written to. */
typedef struct bw_pack {
    bw_tables_def def;
    bw_feed *feed;
    char *map; /**< What `def` points to. */
    bw_watcher *watcher;
    bw_table_revision *newest;
    bool is_valid; /**< Otherwise the files have mistakes, and `newest` is from before them. */
    int64_t revision;
    json_t *settings; /**< Of `newest`. */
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

/** Takes any save into `newest`. */
void bw_pack_poll(bw_pack *pack, int64_t now_ms);
/** Tells the page of that. It is apart so that the match need not wait for it. */
void bw_pack_publish(bw_pack *pack);
/** Brings the file revisions up to date, if the files are as `newest` was loaded from. */
void bw_pack_refresh_revisions(bw_pack *pack);
void bw_pack_free(bw_pack *pack);

#endif
