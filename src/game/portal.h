/* Portals: a holdable places an exit, and then an entrance that anyone may use. */
#ifndef BW_GAME_PORTAL_H
#define BW_GAME_PORTAL_H

#include "game/state.h"

/** Places the next end where the player is. True if that was the last. */
bool bw_portal_place(bw_game *game, bw_player *player, const bw_item *item);
/** After each move of a living player. */
void bw_portals_touch(bw_game *game, bw_player *player);
/** Damages the ends that an instant shot passes through, up to whatever stops it. */
void bw_portals_shoot(bw_game *game, const bw_shot *shot, bw_vec3 aim);
void bw_portals_splash(bw_game *game, bw_vec3 origin, float radius, float damage);

#endif
