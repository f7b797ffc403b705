/* The figures of a match: counts from its events, and times from its snapshots. */
#ifndef BW_MATCH_TALLY_H
#define BW_MATCH_TALLY_H

#include "base/memory.h"
#include "game/event.h"
#include "game/frame.h"
#include "match/played_level.h"
#include "match/style.h"

typedef struct bw_player_tally {
    int64_t score, kills, deaths;
    int64_t world_deaths; /**< With no enemy to credit, and not by its own weapon. */
    int64_t suicides;     /**< By its own weapon or kamikaze, or by giving up. */
    int64_t team_kills;   /**< Not among `kills`. */
    int64_t flag_pickups, flag_returns, captures;
    int64_t pickups, shots, hits;
    int64_t damage_dealt, damage_taken;
    int64_t alive_ms, stalled_ms;
    int32_t longest_stall_ms; /**< With the wait before it began to count. */
    bw_vec3 anchor;           /**< It has stayed near here since `anchored_ms`. */
    int32_t anchored_ms;
    float level; /**< Its host keeps this up to date for a bot of known level; otherwise 0. */
    bw_exchanges exchanges;
} bw_player_tally;

typedef struct bw_weapon_tally {
    const char *name;
    int64_t shots;
    int64_t hits;   /**< Shots that damaged an enemy. */
    int64_t damage; /**< To enemies' health and armour. */
    int64_t kills;
    int64_t push_kills; /**< Enemies it pushed into a hazard; not among `kills`. */
    int64_t suicides;
    int64_t held_ms;
    int32_t kills_by[BW_MAX_PLAYERS];
} bw_weapon_tally;

typedef struct bw_item_tally {
    const char *name;
    int64_t pickups, uses;
} bw_item_tally;

/** Rows go by name, so they outlast the tables: a weapon that was removed keeps its figures. */
typedef struct bw_tally {
    bw_player_tally players[BW_MAX_PLAYERS];
    BW_LIST(bw_weapon_tally) weapons;
    BW_LIST(bw_item_tally) items;
    bw_styles styles;
    int64_t deaths_by[BW_CAUSE_COUNT];
    int64_t rounds; /**< Those that were played to the end. */
    int32_t weapon_rows[BW_MAX_WEAPONS], item_rows[BW_MAX_ITEMS]; /**< By index in the tables. */
    bw_pool names;
} bw_tally;

/** Says which tables the events to come refer to. A tally starts zeroed, with a call of this. */
void bw_tally_bind(bw_tally *tally, const bw_tables *tables);
void bw_tally_event(bw_tally *tally, const bw_event *event);
/** Counts the tick that ended in `world`. */
void bw_tally_tick(bw_tally *tally, const bw_snapshot *world);
/** The row of the weapon that the player has killed most with, or BW_NONE. */
int32_t bw_tally_favourite(const bw_tally *tally, int32_t seat);
bw_style_counts bw_tally_style(const bw_tally *tally, int32_t seat);
void bw_tally_free(bw_tally *tally);

/** `part` over `whole`, or 0 when there is no whole. */
static inline double bw_share_of(int64_t part, int64_t whole)
{
    return whole > 0 ? (double)part / (double)whole : 0;
}

#endif
