/* A player's body among the solids of the game. */
#ifndef BW_GAME_BODY_H
#define BW_GAME_BODY_H

#include "game/state.h"

bw_physics bw_player_physics(const bw_game *game, bw_player *player);
/** Makes the player's solid agree with its body. */
void bw_player_link(bw_game *game, const bw_player *player);
/** Follows each move of the body. */
void bw_player_rest(bw_game *game, bw_player *player);
/** Finds the ground and the liquid of a body that was just put somewhere, and links it. */
void bw_player_settle(bw_game *game, bw_player *player);
void bw_player_unhook(bw_player *player);
bool bw_player_fits(const bw_game *game, const bw_player *player, bw_vec3 origin);

#endif
