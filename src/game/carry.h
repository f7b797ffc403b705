/* What a mover does to whatever is on it or in its way: it changes places, never velocities. */
#ifndef BW_GAME_CARRY_H
#define BW_GAME_CARRY_H

#include "game/state.h"

/** Moves the players on and in the way of a team that has just moved. If one cannot give way, all
 * of them stay where they were and that seat is returned; otherwise BW_NONE. */
int32_t bw_carry_players(bw_game *game, int32_t leader);
/** Moves something that lies on the mover. False if the mover has crushed it instead. */
bool bw_carry_item(const bw_game *game, int32_t mover, bw_vec3 *origin, const bw_drop_state *state);
/** Moves the items and mines on a mover that has just moved. */
void bw_carry_things(bw_game *game, int32_t mover);

#endif
