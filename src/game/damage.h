/* What a blow does to a player. The order matters: the push comes before anything that softens the
 * blow, which is why a rocket jump flies its full height for half the damage. */
#ifndef BW_GAME_DAMAGE_H
#define BW_GAME_DAMAGE_H

#include "game/state.h"

void bw_damage_player(bw_game *game, bw_player *victim, const bw_damage *damage);
/** What multiplies the damage of a shot that lands at `point`. */
float bw_power_at(const bw_game *game, const bw_shot *shot, bw_vec3 point);
/** A direct hit on any solid of the scene. */
void bw_strike(bw_game *game, bw_shot *shot, int32_t solid, bw_vec3 point, bw_vec3 direction);

#endif
