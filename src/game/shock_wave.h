/* A holdable's blast as it grows: two spheres that no wall stops, and that strike each player once.
 */
#ifndef BW_GAME_SHOCK_WAVE_H
#define BW_GAME_SHOCK_WAVE_H

#include "game/state.h"

void bw_explosions_step(bw_game *game);

#endif
