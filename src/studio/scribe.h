/* Everything that the studio writes to the pack, and taking it back. A write touches one file, and
 * only if the tables would then be sound. It reaches the match as any other save does. */
#ifndef BW_STUDIO_SCRIBE_H
#define BW_STUDIO_SCRIBE_H

#include "studio/pack.h"
#include "studio/request.h"

typedef struct bw_scribe bw_scribe;

bw_scribe *bw_scribe_create(bw_pack *pack);
void bw_scribe_destroy(bw_scribe *scribe); /**< Accepts NULL. */

/** With no `value` in the request, resets the setting. */
bw_reply bw_scribe_set(bw_scribe *scribe, bw_request *request);
bw_reply bw_scribe_new(bw_scribe *scribe, bw_request *request);
bw_reply bw_scribe_undo(bw_scribe *scribe);
bw_reply bw_scribe_redo(bw_scribe *scribe);

#endif
