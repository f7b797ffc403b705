/* What a live viewer is told of a match, besides its keyframes, whether it is played in the arena
 * or in the game. docs/studio.md describes each, as an event. */
#ifndef BW_REPORT_LIVE_JSON_H
#define BW_REPORT_LIVE_JSON_H

#include "report/match_json.h"

/** Its `map`, `mode`, `legend` and `spots`. */
json_t *bw_live_match_json(const bw_match_view *match);
json_t *bw_live_tally_json(const bw_match_view *match);
/** Adds to a list of the latest remarks. */
void bw_live_remarks_add(json_t *remarks, const bw_remark *remark);
/** As bw_match_json, with who won and what ended it. */
json_t *bw_live_result_json(const bw_match_view *match, int64_t seed, int32_t reloads,
                            bool is_finished);

#endif
