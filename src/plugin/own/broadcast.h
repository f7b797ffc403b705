/* The match as it is played, for the studio to draw. It goes to the named pipe in the cvar bw_live,
 * as lines of JSON. The game never waits for the reader: a slow one misses frames. */
#ifndef BW_PLUGIN_OWN_BROADCAST_H
#define BW_PLUGIN_OWN_BROADCAST_H

#include "report/live_json.h"

typedef struct bw_broadcast bw_broadcast;

/** NULL unless bw_live names a pipe. Every function below accepts NULL. */
bw_broadcast *bw_broadcast_create(const bw_tables *tables);
void bw_broadcast_destroy(bw_broadcast *broadcast); /**< Makes no calls to the engine. */

void bw_broadcast_event(bw_broadcast *broadcast, const bw_event *event);
void bw_broadcast_remark(bw_broadcast *broadcast, const bw_remark *remark);
void bw_broadcast_frame(bw_broadcast *broadcast, const bw_match_view *match);
/** `match` still has the old tables, and is NULL if none is under way. */
void bw_broadcast_retable(bw_broadcast *broadcast, const bw_match_view *match,
                          const bw_tables *tables);
/** The next frame is of another match. */
void bw_broadcast_end(bw_broadcast *broadcast, const bw_match_view *match, int32_t reloads,
                      bool is_finished);

#endif
