/* Surveying a level and drawing its floor plan, which can take seconds, on another thread. */
#ifndef BW_STUDIO_MATCH_SURVEYOR_H
#define BW_STUDIO_MATCH_SURVEYOR_H

#include "lab/loaded_map.h"

typedef struct bw_surveyor bw_surveyor;

/** What `def` points to must last until the surveyor is finished. Its `cancel` is not used. */
bw_surveyor *bw_surveyor_start(const bw_nav_def *def);
void bw_surveyor_cancel(bw_surveyor *surveyor);
bool bw_surveyor_is_cancelled(const bw_surveyor *surveyor);
bool bw_surveyor_is_done(const bw_surveyor *surveyor);
/** Waits for it if need be, and frees it. The survey is the caller's, and is empty if it failed. */
bw_map_survey bw_surveyor_finish(bw_surveyor *surveyor, bw_error *err);

#endif
