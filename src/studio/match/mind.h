/* What a bot thinks, for the page to draw; and ai_debug. */
#ifndef BW_STUDIO_MATCH_MIND_H
#define BW_STUDIO_MATCH_MIND_H

#include "match/match.h"
#include "studio/http/request.h"

json_t *bw_mind_json(bw_match *match, int32_t seat);
json_t *bw_switches_json(void);
bw_reply bw_mind_debug(bw_match *match, bw_request *request);

#endif
