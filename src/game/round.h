/* The clock of a mode with rounds: countdown, play and pause. The mode judges who has won. */
#ifndef BW_GAME_ROUND_H
#define BW_GAME_ROUND_H

#include "game/state.h"

void bw_rounds_start(bw_game *game);
void bw_rounds_step(bw_game *game);

/** How many players of the team are still in; without teams, of BW_TEAM_NONE. */
int32_t bw_round_survivors(const bw_game *game, bw_team team);
/** How long ago the round's time ran out; negative if it has not. */
int32_t bw_round_overtime_ms(const bw_game *game);
/** `team` wins, and `hero` is the seat that did it. Either may be none. */
void bw_round_end(bw_game *game, bw_ending ending, bw_team team, int32_t hero);

#endif
