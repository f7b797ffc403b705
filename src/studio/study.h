/* `compare` and `ladder` in the background. They are the real commands, run at a low priority, so
 * the answer is the one that the command line gives and the match keeps its pace. */
#ifndef BW_STUDIO_STUDY_H
#define BW_STUDIO_STUDY_H

#include "studio/live.h"

typedef struct bw_studies bw_studies;

/** Borrows all three. `program` is `brainworks`, and the library's packs are those studied. */
bw_studies *bw_studies_create(const char *program, const bw_library *library, bw_feed *feed);
void bw_studies_destroy(bw_studies *study); /**< Accepts NULL. Ends one that is running. */

bw_reply bw_studies_start(bw_studies *study, const bw_match_config *match_config, int64_t revision,
                          bw_request *request);
bw_reply bw_studies_cancel(bw_studies *study);
/** Publishes progress and the result. It never waits. */
void bw_studies_poll(bw_studies *study);
/** The last study's page, or NULL. */
const char *bw_studies_report(const bw_studies *study);

#endif
