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

typedef enum bw_portal_end { BW_PORTAL_EXIT, BW_PORTAL_ENTRANCE, BW_PORTAL_ENDS } bw_portal_end;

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
/** Whether the missile of that index is a hook that has taken hold. */
bool bw_game_missile_pulls(const bw_game *game, int32_t missile);
/** False if that end of the seat's portal is not there. */
bool bw_game_portal_end(const bw_game *game, int32_t seat, bw_portal_end end, bw_vec3 *origin);
/** Where the next frame will put the mover, if nothing disturbs it. */
bw_solid bw_game_mover_ahead(const bw_game *game, int32_t mover);
bw_vec3 bw_game_pad_velocity(const bw_game *game, int32_t trigger);

#endif
