/* Projectiles that pull their owner, from the throw until the trigger is let go. */
#ifndef BW_GAME_HOOK_H
#define BW_GAME_HOOK_H

#include "game/state.h"

/** One frame of the missile of that index. */
void bw_hook_step(bw_game *game, int32_t index);

#endif
