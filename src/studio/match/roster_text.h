/* The chosen roster: as text, as JSON, and kept playable when presets and characters go. */
#ifndef BW_STUDIO_MATCH_ROSTER_TEXT_H
#define BW_STUDIO_MATCH_ROSTER_TEXT_H

#include <jansson.h>

#include "base/text.h"
#include "match/roster.h"

/** The seats from `first` on, as bw_roster_parse reads them. */
const char *bw_roster_text(const bw_roster *roster, int32_t first, bw_pool *pool);
/** Each seat's `name` and `team`. */
json_t *bw_roster_json(const bw_roster *roster, const bw_mode *mode);
/** Gives each seat whose preset or character is not in `after` its new name, or else what it was
 * made from. Appends a sentence for each name that changed, and returns whether any did. */
bool bw_roster_follow(bw_roster *roster, const bw_tables *before, const bw_tables *after,
                      bw_text *note);

#endif
