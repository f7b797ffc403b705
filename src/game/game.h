/* The rules of the game, with no opinion on who plays: commands go in, and a snapshot and a stream
 * of events come out. Equal definitions and calls give equal results. Games share nothing that
 * changes, so each may have a thread, and playing allocates nothing. */
#ifndef BW_GAME_GAME_H
#define BW_GAME_GAME_H

#include "game/event.h"
#include "game/frame.h"

typedef struct bw_game bw_game;

typedef struct bw_game_def {
    const bw_tables *tables; /**< Borrowed until the game is destroyed or given others. */
    const bw_level *level;   /**< Borrowed. */
    int32_t seat_count;      /**< How many may be in it at once: from 1 to BW_MAX_PLAYERS. */
    uint64_t seed;
    bw_sink sink;
} bw_game_def;

typedef struct bw_player_def {
    bool is_bot; /**< A map may bar bots from some places and spawn points, and people from others.
                  */
    bool spectates;
    bw_team
        team; /**< In a team mode, BW_TEAM_NONE joins the smaller side, or else the losing one. */
    int32_t handicap; /**< From 1 to 99; anything else is none. */
} bw_player_def;

/** Every seat starts empty. */
bw_game *bw_game_create(const bw_game_def *def);
void bw_game_destroy(bw_game *game); /**< Accepts NULL. */

/** Whoever is in the seat leaves it first, so this also changes sides. A player spawns at once if a
 * point is free, and otherwise as soon as one is. */
void bw_game_join(bw_game *game, int32_t seat, bw_player_def def);
/** Changes the handicap that the player joined with. Health above its new limit ebbs away. */
void bw_game_handicap(bw_game *game, int32_t seat, int32_t handicap);
/** The player drops what it would on dying, and its shots vanish. Accepts an empty seat. */
void bw_game_leave(bw_game *game, int32_t seat);

/** Carries out a command at once, for its own duration. The first after bw_game_advance begins the
 * next frame, and so takes away the last one's sounds and orders. */
void bw_game_command(bw_game *game, int32_t seat, const bw_command *command);
/** Ends a frame of BW_TICK_MS: items, movers, missiles and hazards have their turn. */
void bw_game_advance(bw_game *game);

/** Both keep their address for the game's life. A player's own state is always up to date, and the
 * snapshot is so between frames. */
const bw_snapshot *bw_game_snapshot(const bw_game *game);
const bw_self *bw_game_self(const bw_game *game, int32_t seat);

typedef enum bw_period {
    BW_PERIOD_MATCH,
    BW_PERIOD_WARM_UP, /**< No player scores. */
    BW_PERIOD_OVER     /**< Nor is anybody hurt, or an objective touched: the result stands. */
} bw_period;
/** A game begins as a match. */
void bw_game_set_period(bw_game *game, bw_period period);

/** Whether a sole leader, be it a player or a team, has reached the mode's limit. */
bool bw_game_is_won(const bw_game *game);
/** The same for a limit other than the tables', which bw_game_limit gives. 0 is no limit. */
bool bw_game_is_won_at(const bw_game *game, int32_t limit);
int32_t bw_game_limit(const bw_game *game);
/** Also while a team's lead in rounds is too small to win. */
bool bw_game_is_tied(const bw_game *game);
/** As the mode counts it. */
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

/** Stands the player, or a spectator, still at `pose`, with the effects of a recent spawn over. */
void bw_game_place(bw_game *game, int32_t seat, bw_pose pose);
/** Hands over an item, unless the player would have left it lying. */
bool bw_game_give(bw_game *game, int32_t seat, int32_t item);
/** Replaces all that the player has, and puts `weapon` in hand, ready to fire. */
void bw_game_equip(bw_game *game, int32_t seat, const bw_inventory *inventory, int32_t weapon);

#endif
