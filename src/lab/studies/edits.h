/* What differs between the two sides of a comparison, and whether its matches could show it. */
#ifndef BW_LAB_STUDIES_EDITS_H
#define BW_LAB_STUDIES_EDITS_H

#include "match/roster.h"
#include "tables/load/watch.h"

/** Starts zeroed. */
typedef struct bw_edits {
    BW_LIST(bw_change) changes; /**< A map that differs is `maps.NAME`. */
    bw_pool pool;
} bw_edits;

/** Call for each map; a change that holds on several is listed once. The lab's own settings are
 * left out, because both sides are measured alike. */
void bw_edits_add(bw_edits *edits, const bw_tables *before, const bw_tables *after);
void bw_edits_add_map(bw_edits *edits, const char *name);
void bw_edits_free(bw_edits *edits);

/** Whether anything changes that the arena or its bots read. */
bool bw_edits_reach_play(const bw_edits *edits);
/** Whether a setting of this weapon, item or preset changes; `table` is as in a setting's name. */
bool bw_edits_touch(const bw_edits *edits, const char *table, const char *name);

/** The presets whose own change no bot of a roster would show. Names belong to the edits. */
typedef struct bw_unseated {
    const char *names[BW_MAX_SKILLS];
    int32_t count;
    bool is_all; /**< There are some, and no other change reaches play. */
} bw_unseated;

bw_unseated bw_edits_unseated(bw_edits *edits, const bw_roster *roster, const bw_tables *before,
                              const bw_tables *after);

#endif
