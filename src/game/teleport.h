/* Arriving somewhere at once. */
#ifndef BW_GAME_TELEPORT_H
#define BW_GAME_TELEPORT_H

#include "game/state.h"

/** Follows a change of the body's origin. Whoever is in the way dies. */
void bw_arrive(bw_game *game, bw_player *player, bw_angles facing, bw_event_kind how);
void bw_teleport_player(bw_game *game, bw_player *player, bw_pose exit);
/** Moves a living player to a spawn point, with all that it has. */
void bw_move_to_spawn(bw_game *game, bw_player *player);
/** As a personal teleporter does. */
void bw_teleport_to_spawn(bw_game *game, bw_player *player);

#endif
