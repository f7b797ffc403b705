/* The results of a match, for programs. Nothing here depends on the wall clock. */
#ifndef BW_REPORT_MATCH_JSON_H
#define BW_REPORT_MATCH_JSON_H

#include "base/json.h"
#include "match/commentator.h"
#include "match/view.h"

/** What `match --json` prints, but for the commentary. With a negative `seed` it names none. */
json_t *bw_match_json(const bw_match_view *match, int64_t seed, int32_t reloads);
/** `player` is the name of whom it is about, or NULL. */
json_t *bw_remark_json(const bw_remark *remark, const char *player);

#endif
