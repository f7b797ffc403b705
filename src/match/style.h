/* How a player plays, as against how well. All of it comes from what anyone watching could see, so
 * it holds for people as for bots. */
#ifndef BW_MATCH_STYLE_H
#define BW_MATCH_STYLE_H

#include "base/json.h"
#include "game/event.h"
#include "game/frame.h"

/** Holds nothing but int64_t, so that counts can be added up, and written as a list of numbers. */
typedef struct bw_style_counts {
    int64_t alive_ms, camped_ms;
    int64_t speed_ms; /**< Speed over the ground, times the time at it. */
    int64_t jumps, rocket_jumps, pickups, big_pickups;
    int64_t damage, damage_range; /**< The second is each hit's damage times its distance. */
    int64_t fight_ms, advance_ms; /**< The second is speed toward the opponent, times the time. */
    int64_t hurt_ms, retreat_ms;  /**< In a fight while hurt, and then moving away. */
    int64_t kills, revenge_kills, ambush_kills, favourite_kills;
} bw_style_counts;

/** Each figure: its key, its label for a sentence, its heading, whether it is a share, and the two
 * counts of which it is the ratio, with the unit of the second. */
#define BW_STYLE_FIGURES(X)                                                                   \
    X(camped_share, "time camped", "Camped", true, camped_ms, alive_ms, 1)                    \
    X(fighting_range, "fighting range", "Range", false, damage_range, damage, 1)              \
    X(speed, "speed", "Speed", false, speed_ms, alive_ms, 1)                                  \
    X(advance, "advance", "Advance", false, advance_ms, fight_ms, 1)                          \
    X(retreat_share, "retreat when hurt", "Retreat", true, retreat_ms, hurt_ms, 1)            \
    X(jumps_per_minute, "jumps a minute", "Jumps", false, jumps, alive_ms, 60000)             \
    X(rocket_jumps_per_minute, "rocket jumps a minute", "Rocket jumps", false, rocket_jumps,  \
      alive_ms, 60000)                                                                        \
    X(items_per_minute, "items a minute", "Items", false, pickups, alive_ms, 60000)           \
    X(big_items_per_minute, "big items a minute", "Big items", false, big_pickups, alive_ms,  \
      60000)                                                                                  \
    X(ambush_share, "kills from ambush", "Ambush", true, ambush_kills, kills, 1)              \
    X(revenge_share, "kills in revenge", "Revenge", true, revenge_kills, kills, 1)            \
    X(favourite_share, "kills with its favourite weapon", "Favourite", true, favourite_kills, \
      kills, 1)

#define BW_STYLE_ID(key, ...) BW_STYLE_##key,
typedef enum bw_style_id { BW_STYLE_FIGURES(BW_STYLE_ID) BW_STYLE_COUNT } bw_style_id;

typedef struct bw_style_figure {
    const char *key, *heading;
    bool is_share;
} bw_style_figure;

extern const bw_style_figure bw_style_figures[BW_STYLE_COUNT];

/** A figure is `part` over `whole`, and unknown while there is no whole. */
typedef struct bw_style_reading {
    double part, whole;
} bw_style_reading;

bw_style_reading bw_style_read(const bw_style_counts *counts, bw_style_id figure);
/** Adds each figure to the object, as null if it is unknown. */
static inline void bw_style_describe(const bw_style_counts *counts, json_t *object)
{
    for (bw_style_id id = 0; id < BW_STYLE_COUNT; id++) {
        const bw_style_reading reading = bw_style_read(counts, id);
        json_object_set_new(object, bw_style_figures[id].key,
                            reading.whole > 0
                                ? bw_json_rounded(reading.part / reading.whole,
                                                  bw_style_figures[id].is_share ? 4 : 2)
                                : json_null());
    }
}

void bw_style_add(bw_style_counts *sum, const bw_style_counts *more);

/** One player's counts, and what must be remembered to keep them. */
typedef struct bw_style_watch {
    bw_style_counts counts;
    bw_vec3 origin, spot;
    int32_t stay_ms; /**< How long it has been near `spot`. */
    float rise;      /**< Its upward speed a tick ago. */
    int32_t still_ms, lurked_until_ms;
    int32_t opponent, fights_until_ms;
    bool was_pushed, was_blasted; /**< Since the last tick: by anything, and by its own blast. */
    bool has_killer;              /**< It has yet to pay `killer` back. */
    int32_t killer;
} bw_style_watch;

/** Starts zeroed, with a call of bw_styles_bind. */
typedef struct bw_styles {
    bw_style_watch players[BW_MAX_PLAYERS];
    float run_speed, jump_speed;
    int32_t normal_health;
    bool is_big[BW_MAX_ITEMS];
} bw_styles;

void bw_styles_bind(bw_styles *styles, const bw_tables *tables);
void bw_styles_event(bw_styles *styles, const bw_event *event);
void bw_styles_tick(bw_styles *styles, const bw_snapshot *world);

#endif
