/* Movers, frame by frame. When one part of a team is blocked, all stay put. */
#ifndef BW_GAME_MOVER_H
#define BW_GAME_MOVER_H

#include "game/state.h"

void bw_movers_start(bw_game *game);
void bw_movers_step(bw_game *game);

#endif
