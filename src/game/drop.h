/* What dying players leave behind, from the toss until it is taken or fades. */
#ifndef BW_GAME_DROP_H
#define BW_GAME_DROP_H

#include "game/state.h"

void bw_drop_remove(bw_game *game, int32_t drop);
/** How something leaves a player's hands, `turn` degrees from straight ahead. */
bw_drop_state bw_drop_toss(bw_game *game, const bw_player *player, float turn, int32_t life_ms);
void bw_drops_scatter(bw_game *game, const bw_player *player);
/** One tick of its fall, if it is in the air. Where nothing may lie, it is due to be gone. */
void bw_drop_fall(const bw_game *game, bw_vec3 *origin, bw_drop_state *drop_state);
void bw_drops_step(bw_game *game);
void bw_drops_touch(bw_game *game, bw_player *player);

#endif
