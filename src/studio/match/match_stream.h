/* One match, and the events that show it. */
#ifndef BW_STUDIO_MATCH_MATCH_STREAM_H
#define BW_STUDIO_MATCH_MATCH_STREAM_H

#include "match/match.h"
#include "report/keyframe.h"
#include "studio/pack/pack.h"

typedef struct bw_match_stream {
    bw_feed *feed;
    bw_match *match;
    bw_table_revision *table_revision; /**< The tables in force. */
    int64_t id, seed;
    int32_t duration_ms, reloads;
    bw_recorder recorder;
    json_t *remarks;
    bool has_moved, has_remarks; /**< Since the page was last told. */
    int64_t next_keyframe_ms, next_tally_ms;
} bw_match_stream;

/** `def` lacks only the tables and the listeners, and its graph suits. NULL on failure. */
bw_match_stream *bw_match_stream_create(bw_match_def def, bw_table_revision *table_revision,
                                        int64_t id, bw_feed *feed, bw_error *err);
void bw_match_stream_destroy(bw_match_stream *stream); /**< Accepts NULL. */

void bw_match_stream_step(bw_match_stream *stream);
/** From now on it is told to that feed, under that id. */
void bw_match_stream_redirect(bw_match_stream *stream, bw_feed *feed, int64_t id);
/** `nav` suits the tables. */
void bw_match_stream_retable(bw_match_stream *stream, bw_table_revision *table_revision,
                             const bw_nav *nav);
/** Publishes what has happened. Unless `at_once`, it holds back what was sent a moment ago. */
void bw_match_stream_publish(bw_match_stream *stream, int64_t now_ms, bool at_once);

#endif
