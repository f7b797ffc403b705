/* A match recorded for a report: ten keyframes a second, the commentary, and the scores over time.
 * Its size is bounded however long the match lasts. web/report/recording.js reads it. */
#ifndef BW_REPORT_REPLAY_H
#define BW_REPORT_REPLAY_H

#include "match/commentator.h"
#include "report/keyframe.h"

/** Once the keyframes and remarks fill this, no more are kept. The scores go on to the end. */
enum { BW_MAX_REPLAY_BYTES = 3000000 };

typedef struct bw_replay bw_replay;

bw_replay *bw_replay_create(int32_t most_bytes);
void bw_replay_destroy(bw_replay *replay); /**< Accepts NULL. */

void bw_replay_event(bw_replay *replay, const bw_event *event);
void bw_replay_remark(bw_replay *replay, const bw_remark *remark);
/** Before the first tick, and after each. */
void bw_replay_tick(bw_replay *replay, const bw_match_view *match);
/** Before the tables change, if there have been events since the last tick. */
void bw_replay_settle(bw_replay *replay, const bw_match_view *match);
/** Records the last moment, and gives the whole. */
json_t *bw_replay_finish(bw_replay *replay, const bw_match_view *match);

#endif
