/* What the files of the mirror share. */
#ifndef BW_PLUGIN_RELAY_MIRROR_STATE_H
#define BW_PLUGIN_RELAY_MIRROR_STATE_H

#include "base/memory.h"
#include "plugin/relay/audit.h"
#include "plugin/relay/mirror.h"

/** A player's record holds three events, and any other entity makes one sound in a frame. */
enum { BW_MIRROR_SOUNDS = 3 * BW_MAX_PLAYERS + BW_ENGINE_ENTITIES };

/** What was last seen of an entity. */
typedef struct bw_entity_note {
    int32_t type;
    int32_t id, born_ms; /**< Of a missile or a dropped item. */
    int32_t spot;        /**< Of an item that the map placed, or BW_NONE. */
} bw_entity_note;

typedef struct bw_seat_note {
    bw_engine_player before; /**< As of the update before this one. */
    bool known;              /**< Otherwise `before` means nothing. */
    int32_t pickups, spot;   /**< How many it took in this update, and from where the last. */
    int32_t mute_until_ms;   /**< Until then, a blow draws no cry from it. */
    bw_self self;
} bw_seat_note;

struct bw_mirror {
    const bw_tables *tables;
    const bw_level *level;
    char *numbering;
    const bw_game_layout *game;
    bw_game_layout_stats stats; /**< The numbering's, unless those have proved wrong. */
    bool has_checked_stats;
    int32_t items[BW_GAME_ITEMS]; /**< By the game's number: an item of the tables, or BW_NONE. */
    int32_t movers_by_model[BW_ENGINE_MODELS];
    bool has_liquid;
    int32_t start_ms, step_ms, next_id;
    bw_audit audit;

    bw_level shown; /**< `level`, with the items that the game has. */
    bw_spot shown_spots[BW_MAX_SPOTS];
    int32_t spot_items[BW_MAX_SPOTS]; /**< The game's number for each; 0 if it has none there. */
    bool has_new_items;

    bw_snapshot world;
    bw_player_view players[BW_MAX_PLAYERS];
    bw_seat_note seats[BW_MAX_PLAYERS];
    bw_entity_note entities[BW_ENGINE_ENTITIES];
    bw_missile missiles[BW_ENGINE_ENTITIES];
    bw_drop drops[BW_ENGINE_ENTITIES];
    bw_sound sounds[BW_MIRROR_SOUNDS];
    bw_solid movers[BW_MAX_MOVERS];
    bool stocked[BW_MAX_SPOTS], claimed[BW_MAX_SPOTS];
    int32_t taken_ms[BW_MAX_SPOTS]; /**< When it was last seen picked up, or BW_NONE. */
    bw_flag flags[2];
    bw_objective_view objectives[BW_MAX_OBJECTIVES];
    bw_cube cubes[BW_MAX_CUBES];
    bw_order orders[BW_MAX_PLAYERS], coming_orders[BW_MAX_PLAYERS];
    int32_t coming_order_count;
};

static inline int32_t bw_mirror_weapon(const bw_mirror *mirror, int32_t number)
{
    return number > 0 && number < BW_GAME_WEAPONS ? mirror->game->weapons[number] : BW_NONE;
}

static inline bool bw_stats_hold(const bw_game_layout_stats *stats, const bw_engine_player *player,
                                 int32_t weapon_number)
{
    return (uint32_t)player->stats[stats->weapons] >> (uint32_t)weapon_number & 1U;
}

static inline void bw_mirror_sound(bw_mirror *mirror, bw_sound_kind kind, int32_t player,
                                   int32_t what, bw_vec3 origin)
{
    mirror->sounds[mirror->world.sound_count++] = (bw_sound){ kind, player, what, origin };
}

/** Two bits above an event's number toggle, so that the same event twice is still a change. */
static inline int32_t bw_event_number(int32_t event)
{
    return (int32_t)((uint32_t)event & 0xFFU);
}

static inline bool bw_event_is_in(int32_t event, bw_event_range range)
{
    return event >= range.first && event <= range.last;
}

/* mirror_players.c */
void bw_mirror_show_player(bw_mirror *mirror, const bw_engine_data *data, int32_t seat,
                           bool seated);
/** After the entities: keeps what the next update is compared with. */
void bw_mirror_close_player(bw_mirror *mirror, const bw_engine_data *data, int32_t seat);
/* mirror_flags.c */
void bw_mirror_find_flags(bw_mirror *mirror);
/** After the players and before the entities: each flag is with its carrier, or else at home. */
void bw_mirror_show_carriers(bw_mirror *mirror, const bw_engine_data *data);
/** False if the item is no flag. */
bool bw_mirror_show_flag(bw_mirror *mirror, const bw_engine_entity *item);
/* mirror_round.c */
/** After the players. */
void bw_mirror_show_round(bw_mirror *mirror, const bw_engine_data *data);
/* mirror_objectives.c */
/** After the players and before the entities, which then show what is not as it began. */
void bw_mirror_reset_objectives(bw_mirror *mirror, const bw_engine_data *data);
/** False if the item has nothing to do with the level's objectives. */
bool bw_mirror_show_objective_item(bw_mirror *mirror, const bw_engine_entity *item);
void bw_mirror_show_obelisk(bw_mirror *mirror, const bw_engine_entity *entity);
/* mirror_stats.c */
/** Before the players are read: makes sure that `stats` suits the game, once a player shows it. */
void bw_mirror_check_stats(bw_mirror *mirror, const bw_engine_data *data, uint64_t seats);
/* mirror_items.c */
/** Brings `shown` up to date. */
void bw_mirror_name_spots(bw_mirror *mirror);
void bw_mirror_show_item(bw_mirror *mirror, const bw_engine_entity *entity, bw_entity_note *note,
                         bool fresh);
/** The entity is an item no longer. */
void bw_mirror_lose_item(bw_mirror *mirror, bw_entity_note *note);
/* mirror_entities.c */
void bw_mirror_show_entities(bw_mirror *mirror, const bw_engine_data *data);

#endif
