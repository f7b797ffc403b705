/* Projectiles, from launch to blast; mines are the ones that stick on the way. */
#ifndef BW_GAME_MISSILE_H
#define BW_GAME_MISSILE_H

#include "game/state.h"

void bw_missile_launch(bw_game *game, const bw_shot *shot, bw_vec3 muzzle, bw_vec3 aim);
/** The blast, if the weapon has one, of `stack` shots as one. It spares the solid `struck`. */
void bw_splash(bw_game *game, bw_shot *shot, bw_vec3 origin, int32_t struck, int32_t stack);
/** Closes the gaps that spent missiles have left. */
void bw_missiles_sweep(bw_game *game);
void bw_missiles_step(bw_game *game);

#endif
