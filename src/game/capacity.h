/* Room for all that comes and goes in a match. Each list is as long as the tables and the map could
 * ever make it, so that a tick neither allocates nor loses anything. Room that is never used is
 * never touched, and so costs only addresses. */
#ifndef BW_GAME_CAPACITY_H
#define BW_GAME_CAPACITY_H

#include "game/state.h"

/** Sizes the lists for the present tables, and keeps what is in them. Not for use in a tick. */
void bw_capacity_reserve(bw_game *game);
void bw_capacity_free(bw_game *game);

#endif
