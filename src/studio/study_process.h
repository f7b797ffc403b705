/* `compare`, `ladder` and `tune` in the background. They are the real commands, run at a low
 * priority, so the answer is the one that the command line gives and the match keeps its pace. */
#ifndef BW_STUDIO_STUDY_PROCESS_H
#define BW_STUDIO_STUDY_PROCESS_H

#include "studio/match/live.h"

typedef struct bw_study_process bw_study_process;

/** Borrows all four. `program` is `brainworks`. */
bw_study_process *bw_study_process_create(const char *program, const bw_library *library,
                                          const bw_pack *pack, const bw_live *live);
/** Accepts NULL. Ends one that is running. */
void bw_study_process_destroy(bw_study_process *study);

bw_reply bw_study_process_start(bw_study_process *study, bw_request *request);
bw_reply bw_study_process_cancel(bw_study_process *study);
/** Publishes progress and the result. It never waits. */
void bw_study_process_poll(bw_study_process *study);
/** The last study's page, or NULL. */
const char *bw_study_process_report(const bw_study_process *study);

#endif
