/* A round robin of duels: who meets whom in each match, and when the standings are clear. */
#ifndef BW_LAB_STUDIES_ROUND_ROBIN_H
#define BW_LAB_STUDIES_ROUND_ROBIN_H

#include <stdbool.h>

#include "lab/stats/rating.h"
#include "tables/schema/lab.h"

/** Matches go in pairs, and the second of a pair is the first with the seats swapped. */
typedef struct bw_duel {
    int64_t round;
    int32_t seats[2];
} bw_duel;

/** Starts zeroed but for `table.count`. */
typedef struct bw_round_robin {
    bw_crosstable table;
    int64_t wins[BW_MAX_RATED][BW_MAX_RATED], draws[BW_MAX_RATED][BW_MAX_RATED];
    int64_t matches;         /**< In whole pairs; only those count. */
    int64_t first_deaths[2]; /**< By seat, in a pair's first match. */
} bw_round_robin;

/** The matches in which everyone meets everyone from both seats. */
static inline int64_t bw_round_robin_length(int32_t count)
{
    return (int64_t)count * (count - 1);
}

/** Whether so many matches link everyone to everyone, if only through others. */
static inline bool bw_round_robin_links_all(int32_t count, int64_t matches)
{
    return matches >= 2 * (int64_t)(count - 1);
}

bw_duel bw_round_robin_duel(int32_t count, int64_t number);
/** Matches must come in order. `deaths` is by seat. */
void bw_round_robin_record(bw_round_robin *duels, int64_t number, const int64_t deaths[2]);
/** The players from the strongest down. */
void bw_round_robin_rank(const bw_rating_fit *fit, int32_t *order);
/** Whether each gap between neighbours in the standings is known closely enough. */
bool bw_round_robin_is_clear(const bw_round_robin *duels, const bw_lab *lab);

#endif
