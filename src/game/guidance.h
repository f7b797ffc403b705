/* Whom a guided missile may go after: its owner's living enemies. One that the map fired has none.
 */
#ifndef BW_GAME_GUIDANCE_H
#define BW_GAME_GUIDANCE_H

#include "game/state.h"

/** Locks on in the tick of its launch, and steers in each one after. */
void bw_missile_guide(bw_game *game, int32_t index);

#endif
