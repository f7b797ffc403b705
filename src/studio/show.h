/* One match, and the events that show it. */
#ifndef BW_STUDIO_SHOW_H
#define BW_STUDIO_SHOW_H

#include "report/camera.h"
#include "studio/pack.h"

typedef struct bw_show {
    bw_feed *feed;
    bw_match *match;
    bw_table_revision *table_revision; /**< The tables in force. */
    int64_t id;
    int32_t duration_ms;
    bw_camera camera;
    json_t *remarks;
    bool has_moved, has_remarks; /**< Since the page was last told. */
    int64_t next_still_ms, next_tally_ms;
} bw_show;

/** `def` lacks only the tables and the listeners, and its graph suits. NULL on failure. */
bw_show *bw_show_create(bw_match_def def, bw_table_revision *table_revision, int64_t id,
                        bw_feed *feed, bw_error *err);
void bw_show_destroy(bw_show *show); /**< Accepts NULL. */

void bw_show_step(bw_show *show);
/** `nav` suits the tables. */
void bw_show_retable(bw_show *show, bw_table_revision *table_revision, const bw_nav *nav);
/** Publishes what has happened. Unless `at_once`, it holds back what was sent a moment ago. */
void bw_show_tell(bw_show *show, int64_t now_ms, bool at_once);

#endif
