/* Setting off a holdable's blast. */
#ifndef BW_GAME_EXPLOSION_H
#define BW_GAME_EXPLOSION_H

#include "game/state.h"

void bw_explosion_start(bw_game *game, const bw_player *owner, const bw_item *item,
                        int32_t wait_ms);

#endif
