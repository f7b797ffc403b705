/* The rules of the game, with no opinion on who plays: commands go in, and a snapshot and a stream
 * of events come out. Equal definitions and commands give equal results. Arenas share nothing that
 * changes, so each may have a thread, and a step allocates nothing. */
#ifndef BW_ARENA_ARENA_H
#define BW_ARENA_ARENA_H

#include "arena/event.h"
#include "brain/frame.h"

typedef struct bw_arena bw_arena;

typedef struct bw_arena_def {
    const bw_tables *tables; /**< Borrowed until the arena is destroyed or given others. */
    const bw_level *level;   /**< Borrowed. */
    int32_t seat_count;      /**< From 1 to BW_MAX_PLAYERS. */
    /** By seat, in a level of a team mode; read only while creating. Where it is NULL or says
     * BW_TEAM_NONE, even seats are red and odd ones blue. */
    const bw_team *teams;
    uint64_t seed;
    bw_sink sink;
} bw_arena_def;

/** Everyone who finds a free spawn point spawns at once, so the sink hears its first events before
 * this returns. The others follow as points come free. */
bw_arena *bw_arena_create(const bw_arena_def *def);
void bw_arena_destroy(bw_arena *arena); /**< Accepts NULL. */

/** Plays one tick of BW_TICK_MS, with a command for each seat. */
void bw_arena_step(bw_arena *arena, const bw_command *commands);

/** Both keep their address for the arena's life, and are brought up to date by each call that
 * changes it. */
const bw_snapshot *bw_arena_snapshot(const bw_arena *arena);
const bw_self *bw_arena_self(const bw_arena *arena, int32_t seat);

/** Whether a sole leader, be it a player or a team, has reached the mode's limit. */
bool bw_arena_is_won(const bw_arena *arena);
bool bw_arena_is_tied(const bw_arena *arena);
/** Captures in capture the flag; otherwise the sum of its players' scores. */
int32_t bw_arena_team_score(const bw_arena *arena, bw_team team);

/** Puts the order in the snapshot until the next step. False if there are too many already. */
bool bw_arena_order(bw_arena *arena, bw_order order);

/** Swaps in other tables between ticks, matching weapons and items by name; what no longer exists
 * vanishes. The old tables must be alive during the call. */
void bw_arena_retable(bw_arena *arena, const bw_tables *tables);

/** Gives the player the weapon, full of ammo; or else takes it away, but for what players spawn
 * with. Does nothing to the dead. */
void bw_arena_supply(bw_arena *arena, int32_t seat, int32_t weapon, bool given);

/* For setting a scene. Each takes the seat of a living player. */

/** Stands the player still at `pose`, with the effects of a recent spawn over. */
void bw_arena_place(bw_arena *arena, int32_t seat, bw_pose pose);
/** Hands over an item, unless the player would have left it lying. */
bool bw_arena_give(bw_arena *arena, int32_t seat, int32_t item);
/** Replaces all that the player has, and puts `weapon` in hand, ready to fire. */
void bw_arena_equip(bw_arena *arena, int32_t seat, const bw_inventory *inventory, int32_t weapon);

#endif
