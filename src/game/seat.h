/* Players joining, leaving, changing sides and spectating. */
#ifndef BW_GAME_SEAT_H
#define BW_GAME_SEAT_H

#include "game/state.h"

/** Makes the seat as if nobody had ever had it. */
void bw_seat_clear(bw_game *game, int32_t seat);

#endif
