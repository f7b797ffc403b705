/* What a player sets off just by being somewhere. */
#ifndef BW_GAME_TRIGGER_H
#define BW_GAME_TRIGGER_H

#include "game/state.h"

void bw_triggers_start(bw_game *game);
/** Fills the box grid, for the present size and reach of a player. */
void bw_surroundings_index(bw_game *game);
void bw_trigger_activate(bw_game *game, int32_t trigger, int32_t activator);
/** Items, triggers and movers' zones, where the player now stands. */
void bw_surroundings_touch(bw_game *game, bw_player *player);

#endif
