/* The one item that a player carries until the use button is pressed. */
#ifndef BW_GAME_HOLDABLE_H
#define BW_GAME_HOLDABLE_H

#include "game/state.h"

void bw_holdable_step(bw_game *game, bw_player *player, bool use);

#endif
