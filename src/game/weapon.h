/* The weapon in hand: when it may switch and fire, and where its pellets go. */
#ifndef BW_GAME_WEAPON_H
#define BW_GAME_WEAPON_H

#include "game/state.h"

/** Fires all the pellets of one shot, for a seat or for the map. */
void bw_fire(bw_game *game, bw_shot shot, bw_vec3 muzzle, bw_angles view);
void bw_weapon_step(bw_game *game, bw_player *player, const bw_command *command);
/** Puts the likeliest of the player's weapons in hand, at once. */
void bw_weapon_raise_best(const bw_game *game, bw_player *player);

#endif
