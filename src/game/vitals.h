/* What time and the surroundings do to a player's health. */
#ifndef BW_GAME_VITALS_H
#define BW_GAME_VITALS_H

#include "game/state.h"

void bw_vitals_pulse(const bw_game *game, bw_player *player);
void bw_vitals_land(bw_game *game, bw_player *player, float speed);
/** Falling off the map, drowning, burning and the cry of pain. */
void bw_vitals_end_tick(bw_game *game, bw_player *player);

#endif
