/* Item beliefs: whether an item will be there, judged only from what the bot has seen and heard. */
#ifndef BW_BRAIN_PERCEPTION_BELIEFS_H
#define BW_BRAIN_PERCEPTION_BELIEFS_H

#include "brain/bot.h"

/** The size of a buffer. When it is full, the drop seen longest ago is forgotten. */
enum { BW_SEEN_DROPS = 8 };

typedef struct bw_belief {
    int32_t item; /**< What lies at the spot, or BW_NONE. */
    /** It was, or will be, put back at some time between these. */
    int32_t earliest_ms, latest_ms;
    bool timed;        /**< The bot is counting the seconds. */
    int32_t looked_ms; /**< When the spot was last in view. */
    int32_t shunned_until_ms;
    bw_occluder occluder;
} bw_belief;

typedef struct bw_seen_drop {
    int32_t id, item;
    bw_vec3 origin;
    int32_t node; /**< From which it can be had; BW_NONE if from none. */
    bool shunned;
    int32_t first_ms, seen_ms;
} bw_seen_drop;

typedef struct bw_beliefs {
    bw_belief *spots;
    bw_seen_drop drops[BW_SEEN_DROPS];
    int32_t drop_count;
    int32_t glances, last_glanced;
    int32_t newest_drop; /**< The highest id that it has had a chance to see. */
} bw_beliefs;

void bw_beliefs_create(bw_bot *bot);
/** Looks up each spot's item in the bot's tables. */
void bw_beliefs_bind(bw_bot *bot);
void bw_beliefs_note_seen(bw_bot *bot, int32_t spot, bool there);
void bw_beliefs_note_taken(bw_bot *bot, int32_t spot);
/** The chance that the item can be had by someone who gets there at that time. */
float bw_beliefs_chance(const bw_bot *bot, int32_t spot, int32_t arrival_ms);
/** Whether it is known to be away, and cannot be counted on by then. */
bool bw_beliefs_is_gone_for_now(const bw_bot *bot, int32_t spot, int32_t until_ms);

/* Dropped items, which belong to no cluster. */
void bw_beliefs_note_drop(bw_bot *bot, const bw_drop *drop);
/** `index` is into `drops`, whose order this changes. */
void bw_beliefs_forget_drop(bw_bot *bot, int32_t index);
void bw_beliefs_shun_drop(bw_bot *bot, int32_t id);
float bw_beliefs_drop_chance(const bw_bot *bot, int32_t id, int32_t arrival_ms);

#endif
