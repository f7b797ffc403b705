/* Choosing a spawn point. */
#ifndef BW_GAME_SPAWN_POINT_H
#define BW_GAME_SPAWN_POINT_H

#include "game/state.h"

/** Whether the player could spawn without killing anyone. */
bool bw_spawn_has_room(const bw_game *game, const bw_player *player);
/** Where a new life begins. */
const bw_spawn *bw_spawn_choose(bw_game *game, const bw_player *player);
/** Any free point that suits the player. */
const bw_spawn *bw_spawn_draw(bw_game *game, const bw_player *player, bool is_new_life);

#endif
