/* A death: who is credited, and what is left behind. */
#ifndef BW_GAME_DEATH_H
#define BW_GAME_DEATH_H

#include "game/state.h"

void bw_kill(bw_game *game, bw_player *victim, const bw_damage *damage);

#endif
