/* The rules of the game, with no opinion on who plays: commands go in, and a snapshot and a stream
 * of events come out. Equal definitions and commands give equal results. Arenas share nothing that
 * changes, so each may have a thread, and a step allocates nothing. */
#ifndef BW_GAME_GAME_H
#define BW_GAME_GAME_H

#include "game/event.h"
#include "game/frame.h"

typedef struct bw_game bw_game;

typedef struct bw_game_def {
    const bw_tables *tables; /**< Borrowed until the arena is destroyed or given others. */
    const bw_level *level;   /**< Borrowed. */
    int32_t seat_count;      /**< From 1 to BW_MAX_PLAYERS. */
    /** By seat, in a level of a team mode; read only while creating. Where it is NULL or says
     * BW_TEAM_NONE, even seats are red and odd ones blue. */
    const bw_team *teams;
    uint64_t seed;
    bw_sink sink;
} bw_game_def;

/** Everyone who finds a free spawn point spawns at once, so the sink hears its first events before
 * this returns. The others follow as points come free. */
bw_game *bw_game_create(const bw_game_def *def);
void bw_game_destroy(bw_game *game); /**< Accepts NULL. */

/** Plays one tick of BW_TICK_MS, with a command for each seat. */
void bw_game_step(bw_game *game, const bw_command *commands);

/** Both keep their address for the arena's life, and are brought up to date by each call that
 * changes it. */
const bw_snapshot *bw_game_snapshot(const bw_game *game);
const bw_self *bw_game_self(const bw_game *game, int32_t seat);

/** Whether a sole leader, be it a player or a team, has reached the mode's limit. */
bool bw_game_is_won(const bw_game *game);
bool bw_game_is_tied(const bw_game *game);
/** Captures in capture the flag; otherwise the sum of its players' scores. */
int32_t bw_game_team_score(const bw_game *game, bw_team team);

/** Puts the order in the snapshot until the next step. False if there are too many already. */
bool bw_game_order(bw_game *game, bw_order order);

/** Swaps in other tables between ticks, matching weapons and items by name; what no longer exists
 * vanishes. The old tables must be alive during the call. */
void bw_game_retable(bw_game *game, const bw_tables *tables);

/** Gives the player the weapon, full of ammo; or else takes it away, but for what players spawn
 * with. Does nothing to the dead. */
void bw_game_supply(bw_game *game, int32_t seat, int32_t weapon, bool given);

/* For setting a scene. Each takes the seat of a living player. */

/** Stands the player still at `pose`, with the effects of a recent spawn over. */
void bw_game_place(bw_game *game, int32_t seat, bw_pose pose);
/** Hands over an item, unless the player would have left it lying. */
bool bw_game_give(bw_game *game, int32_t seat, int32_t item);
/** Replaces all that the player has, and puts `weapon` in hand, ready to fire. */
void bw_game_equip(bw_game *game, int32_t seat, const bw_inventory *inventory, int32_t weapon);

#endif
