/* One file of data/games: how a real game numbers its weapons, items, stats and events. */
#ifndef BW_TABLES_SCHEMA_GAME_LAYOUT_H
#define BW_TABLES_SCHEMA_GAME_LAYOUT_H

#include "tables/schema/item.h"

enum { BW_GAME_WEAPONS = 16, BW_GAME_ITEMS = 64, BW_MAX_GAMES = 32 + BW_LATER_NAMES };

typedef struct bw_event_range {
    int32_t first, last;
} bw_event_range;

/** Places among the sixteen figures that the game keeps for each player. */
typedef struct bw_game_layout_stats {
    int32_t health, holdable, weapons, armour, full_health, rune;
} bw_game_layout_stats;

typedef struct bw_game_layout {
    const char *name;
    int32_t weapons[BW_GAME_WEAPONS];   /**< By the game's number, from 1; or BW_NONE. */
    const char *items[BW_GAME_ITEMS];   /**< Classnames by the game's number, from 1. */
    int32_t powerups[BW_POWERUP_COUNT]; /**< The game's number for each. */
    int32_t shield;                     /**< The same for the invulnerability shield. */
    bw_game_layout_stats stats;
    struct {
        int32_t red, blue;
    } flags; /**< The game keeps a carried flag among the powerups. */
    struct {
        int32_t first_entity;
        bw_event_range step, jump, burst;
        int32_t change, fire, arrival, pain, obituary;
    } events;
} bw_game_layout;

extern const bw_schema bw_game_layout_schema;

#endif
