/* The start of a life. */
#ifndef BW_GAME_SPAWN_H
#define BW_GAME_SPAWN_H

#include "game/state.h"

void bw_spawn_player(bw_game *game, bw_player *player);

#endif
