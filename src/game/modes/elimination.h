/* Rounds between two teams, with or without flags. */
#ifndef BW_GAME_MODES_ELIMINATION_H
#define BW_GAME_MODES_ELIMINATION_H

#include "game/state.h"

/** A mode's `judge`. */
void bw_judge_teams(bw_game *game, int32_t fallen);

#endif
