/* The items that a map lays out: when each is there, and when it comes back. */
#ifndef BW_GAME_SPOT_H
#define BW_GAME_SPOT_H

#include "game/state.h"

/** Looks up what the tables put on each spot. */
void bw_spots_bind(bw_game *game);
void bw_spots_start(bw_game *game);
void bw_spot_restock(bw_game *game, int32_t spot);
void bw_spots_step(bw_game *game);
void bw_spot_touch(bw_game *game, int32_t spot, bw_player *player);

#endif
