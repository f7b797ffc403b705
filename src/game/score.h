/* Who gets points, and who is winning. */
#ifndef BW_GAME_SCORE_H
#define BW_GAME_SCORE_H

#include "game/state.h"

void bw_award(bw_game *game, int32_t seat, int32_t points);
void bw_award_for(bw_game *game, int32_t seat, int32_t points, bw_merit merit);
/** `killer` may be the victim, or BW_NONE. */
void bw_score_death(bw_game *game, const bw_player *victim, int32_t killer);

#endif
