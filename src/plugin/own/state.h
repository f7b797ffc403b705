/* What the parts of our own game module share. */
#ifndef BW_PLUGIN_OWN_STATE_H
#define BW_PLUGIN_OWN_STATE_H

#include "plugin/own/own.h"
#include "tables/client.h"
#include "world/map/decor.h"

/** The places in the list of texts that the engine keeps every client supplied with. */
typedef enum bw_configstring {
    BW_CS_MUSIC = 2,
    BW_CS_TITLE = 3,
    BW_CS_MOTD = 4,
    BW_CS_WARM_UP = 5,
    BW_CS_SCORES = 6, /**< And the next. */
    BW_CS_VOTE_TIME = 8,
    BW_CS_VOTE_TEXT = 9,
    BW_CS_VOTE_YES = 10,
    BW_CS_VOTE_NO = 11,
    BW_CS_VERSION = 20,
    BW_CS_START_TIME = 21,
    BW_CS_INTERMISSION = 22,
    BW_CS_FLAGS = 23,
    BW_CS_ITEMS = 27,
    BW_CS_SOUNDS = 288,
    BW_CS_LOCATIONS = 608
} bw_configstring;

/** Where OpenArena 0.8.8's client looks among a player's stats. */
typedef enum bw_stat {
    BW_STAT_HEALTH,
    BW_STAT_HOLDABLE,
    BW_STAT_RUNE,
    BW_STAT_WEAPONS,
    BW_STAT_ARMOUR,
    BW_STAT_DEAD_YAW,
    BW_STAT_READY,
    BW_STAT_FULL_HEALTH
} bw_stat;

typedef enum bw_presence { BW_SLOT_EMPTY, BW_SLOT_CONNECTING, BW_SLOT_ENTERED } bw_presence;

typedef struct bw_client {
    bw_presence presence;
    bool is_bot;
    int32_t handicap; /**< From 1 to 100. */
    int32_t team;     /**< A bw_team, or BW_ENGINE_SPECTATOR. */
    int32_t followed; /**< The slot through whose eyes a spectator looks, or BW_NONE. */
    char name[40];    /**< Safe inside the quotes of a server command. */
    /** Its own record, which the engine is sent a copy of. The lobby fills in the rank, the awards
     * and who is ready; the view does the rest. */
    bw_engine_player record;
    uint32_t award_flags; /**< The lobby's part of the entity flags: a medal overhead, has voted. */
    bw_engine_command last_command;
    bw_command bot_command;
    bool has_bot_command;
} bw_client;

struct bw_own {
    const bw_tables *tables;
    const bw_level *level;
    bw_decor decor;
    bw_looks looks;
    bw_game *game;
    bw_sink sink;
    int32_t slot_count;
    int32_t start_ms, time_ms; /**< On the engine's clock. */
    int32_t frame_clock_ms;    /**< The real time of the last frame. */
    bool is_intermission;      /**< The game stands still, and everyone sees the overview. */
    bw_client clients[BW_MAX_PLAYERS];
    bw_order orders[BW_MAX_PLAYERS];
    int32_t order_count;

    bw_engine_data data;
    bw_engine_entity entities[BW_ENGINE_ENTITIES];
    bw_engine_player players[BW_MAX_PLAYERS];
    struct bw_view *view;
    struct bw_lobby *lobby;
};

/** Runs the statement that follows with `slot` set to each client's that has entered the game. */
#define BW_EACH_CLIENT(own, slot)                                \
    for (int32_t slot = 0; (slot) < (own)->slot_count; (slot)++) \
        if ((own)->clients[slot].presence == BW_SLOT_ENTERED)

static inline bool bw_client_plays(const bw_client *client)
{
    return client->presence == BW_SLOT_ENTERED && client->team != BW_ENGINE_SPECTATOR;
}

/** Enters a connected client in the game on that team, or moves it there. In a team mode,
 * BW_TEAM_NONE chooses a side. */
void bw_own_seat(bw_own *own, int32_t slot, int32_t team);
/** Takes it out of the game, and empties the slot. */
void bw_own_unseat(bw_own *own, int32_t slot);
/** As the `kill` command does. */
void bw_own_give_up(bw_own *own, int32_t slot);

#endif
