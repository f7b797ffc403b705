/* What sets doors, lifts and buttons going. A team moves as one, and its leader takes the orders.
 */
#ifndef BW_GAME_MOVER_CONTROL_H
#define BW_GAME_MOVER_CONTROL_H

#include "game/state.h"

const bw_stop *bw_end_of_leg(const bw_mover *mover, int32_t leg);
int32_t bw_end_of_wait(const bw_game *game, const bw_stop *stop);
/** Sets a team of doors, lifts or buttons going: onward for 1, and back for -1. */
void bw_mover_send(bw_game *game, int32_t leader, int32_t heading, int32_t starts_ms);
const bw_mover_state *bw_mover_team_state(const bw_game *game, int32_t mover);
void bw_mover_activate(bw_game *game, int32_t mover, int32_t activator);
void bw_mover_approach(bw_game *game, int32_t mover, int32_t seat);
void bw_mover_touch(bw_game *game, int32_t mover, int32_t seat);
void bw_mover_shoot(bw_game *game, int32_t mover, int32_t attacker);

#endif
