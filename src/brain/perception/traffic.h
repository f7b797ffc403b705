/* Traffic: where enemies tend to be, judged only from what the bot itself has noticed. */
#ifndef BW_BRAIN_PERCEPTION_TRAFFIC_H
#define BW_BRAIN_PERCEPTION_TRAFFIC_H

#include "base/lanes.h"
#include "brain/bot.h"
#include "brain/combat/zones.h"

/** In seconds. */
typedef struct bw_region_traffic {
    float spent, engaged; /**< The bot's own time here, and how much of it with an enemy in view. */
    float sighted;        /**< Time that enemies were noticed to be here. */
    int32_t visited_ms;
} bw_region_traffic;

typedef struct bw_traffic {
    bw_region_traffic *regions;
    bw_region_traffic all;
    float distances[BW_ZONE_DISTANCES]; /**< Seconds of fighting at each. */
    float hurt;                         /**< Damage taken from players. */
    int32_t region;                     /**< The bot's own, or BW_NONE. */
    int32_t watched;                    /**< The busiest region in sight ahead, or BW_NONE. */
    int32_t noted_ms;
} bw_traffic;

/** Starts afresh on the bot's graph. */
void bw_traffic_bind(bw_bot *bot);
/** Counts the time since the last call. */
void bw_traffic_note(bw_bot *bot);
/** Chooses `watched`. */
void bw_traffic_watch(bw_bot *bot);
/** An item is missing, so somebody came by. */
void bw_traffic_note_missing_item(bw_bot *bot, bw_vec3 origin);
void bw_traffic_fade(bw_bot *bot, float kept);

/** The share of its time that the bot expects to spend fighting: anywhere, and in one region. */
float bw_traffic_usual(const bw_bot *bot);
float bw_traffic_in(const bw_bot *bot, int32_t region);
/** The damage a second that it takes in a fight, starting from a guess. */
float bw_traffic_danger(const bw_bot *bot, float guess);
/** The share of fights that it expects to be at each reference distance. */
bw_lanes bw_traffic_by_distance(const bw_bot *bot);

#endif
