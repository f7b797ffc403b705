/* A match as results and replays see it, whether it is played in the arena or on a server. */
#ifndef BW_MATCH_VIEW_H
#define BW_MATCH_VIEW_H

#include "game/inspect.h"
#include "match/tally.h"

/** All is borrowed, and holds for one moment. */
typedef struct bw_match_view {
    const bw_tables *tables;
    const bw_level *level;
    const bw_snapshot *world;
    const bw_tally *tally;
    const bw_game *game; /**< For what no snapshot has. Its seats may be other ones. */
    int32_t team_scores[BW_TEAM_BLUE + 1];                      /**< 0 without teams. */
    const char *names[BW_MAX_PLAYERS], *skills[BW_MAX_PLAYERS]; /**< By seat. */
} bw_match_view;

static inline const char *bw_team_name(bw_team team)
{
    return team == BW_TEAM_RED ? "red" : "blue";
}

#endif
