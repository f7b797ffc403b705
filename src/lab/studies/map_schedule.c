#include "lab/studies/map_schedule.h"

enum { TURNS_FOR_ONE_MORE = 6 };

void bw_map_schedule_add(bw_map_schedule *schedule, uint64_t maps)
{
    for (int32_t map = 0; map < schedule->map_count; map++)
        if (maps >> map & 1)
            schedule->owed[map] += 1 + schedule->planned[map] / TURNS_FOR_ONE_MORE;
}

static int32_t least_played(const bw_map_schedule *schedule)
{
    int32_t found = BW_NONE;
    for (int32_t map = 0; map < schedule->map_count; map++)
        if (schedule->owed[map] > 0 &&
            (found == BW_NONE || schedule->planned[map] < schedule->planned[found]))
            found = map;
    return found;
}

bool bw_map_schedule_is_empty(const bw_map_schedule *schedule)
{
    return least_played(schedule) == BW_NONE;
}

int64_t bw_map_schedule_next(bw_map_schedule *schedule)
{
    const int32_t map = bw_imax(least_played(schedule), 0);
    schedule->owed[map]--;
    return schedule->planned[map]++ * schedule->map_count + map;
}
