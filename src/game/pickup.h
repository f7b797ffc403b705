/* What an item does for the player who takes it. */
#ifndef BW_GAME_PICKUP_H
#define BW_GAME_PICKUP_H

#include "game/state.h"

/** False if the player has no use for it. `count` is as a spot's. */
bool bw_item_give(const bw_game *game, bw_player *player, int32_t item, int32_t count,
                  bool dropped);
/** Gives it and tells everyone. `spot` is BW_NONE for a drop. */
bool bw_item_collect(bw_game *game, bw_player *player, int32_t item, int32_t count, int32_t spot);
/** The origins from which a player takes an item at `origin`. */
bw_box bw_item_reach(const bw_rules *rules, bw_vec3 origin);

#endif
