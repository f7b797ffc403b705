/* One seat's turn: moving, the noise that makes, and then the weapon and whatever is underfoot. */
#ifndef BW_GAME_PLAYER_H
#define BW_GAME_PLAYER_H

#include "game/state.h"

void bw_player_act(bw_game *game, bw_player *player, const bw_command *command);

#endif
