/* What a host must know to show a game to people, beyond what its players are told. */
#ifndef BW_GAME_INSPECT_H
#define BW_GAME_INSPECT_H

#include "game/game.h"

typedef enum bw_weapon_state {
    BW_WEAPON_READY,
    BW_WEAPON_FIRING,
    BW_WEAPON_LOWERING,
    BW_WEAPON_RAISING
} bw_weapon_state;

typedef struct bw_player_details {
    bw_move_result last_move; /**< Of the last command that it carried out alive. */
    bw_weapon_state hand;
    bool firing, shielded;
    bool latched;  /**< It cannot fire or jump until it lets go of the button that spawned it. */
    int32_t pad;   /**< The jump pad that it is on, or BW_NONE. */
    int32_t lives; /**< Left in this round. */
    float speed, gravity;
} bw_player_details;

bw_player_details bw_game_details(const bw_game *game, int32_t seat);
/** The item that the tables put on the level's spot, or BW_NONE; and where that now is. */
int32_t bw_game_spot_item(const bw_game *game, int32_t spot, bw_vec3 *origin);
/** The seat of the player to whom the missile of that index clings, or BW_NONE. */
int32_t bw_game_missile_host(const bw_game *game, int32_t missile);
/** Where the next frame will put the mover, if nothing disturbs it. */
bw_solid bw_game_mover_ahead(const bw_game *game, int32_t mover);
bw_vec3 bw_game_pad_velocity(const bw_game *game, int32_t trigger);

#endif
