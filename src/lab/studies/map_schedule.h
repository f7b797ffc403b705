/* Which map a study plays next, when some maps need more matches than others. */
#ifndef BW_LAB_STUDIES_MAP_SCHEDULE_H
#define BW_LAB_STUDIES_MAP_SCHEDULE_H

#include "lab/studies/study.h"

/** Starts zeroed but for `map_count`. */
typedef struct bw_map_schedule {
    int32_t map_count;
    int64_t planned[BW_MAX_STUDY_MAPS], owed[BW_MAX_STUDY_MAPS];
} bw_map_schedule;

/** Adds turns for each map that has a bit. The more a map has had, the more it gets at once, so
 * that a long study seldom has to wait for its outcomes. */
void bw_map_schedule_add(bw_map_schedule *schedule, uint64_t maps);
bool bw_map_schedule_is_empty(const bw_map_schedule *schedule);
/** Takes a turn, and returns it as a round for bw_study_fixture. */
int64_t bw_map_schedule_next(bw_map_schedule *schedule);

#endif
