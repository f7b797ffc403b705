/* The level at which someone played, judged by kills and deaths against bots of known level. */
#ifndef BW_MATCH_PLAYED_LEVEL_H
#define BW_MATCH_PLAYED_LEVEL_H

#include "tables/tables.h"

enum { BW_LEVEL_TENTHS = BW_TOP_LEVEL * 10 + 1 };

/** By the opponent's level at the time, in tenths. */
typedef struct bw_exchanges {
    int32_t kills[BW_LEVEL_TENTHS], deaths[BW_LEVEL_TENTHS];
} bw_exchanges;

typedef struct bw_played_level {
    float level, low, high; /**< The 95% interval. None is outside the levels that there are. */
} bw_played_level;

/** False if there is nothing to judge by. */
bool bw_played_level_of(const bw_tables *tables, const bw_exchanges *exchanges,
                        bw_played_level *out);

#endif
