/* Item beliefs: whether an item will be there, judged only from what the bot has seen and heard. */
#ifndef BW_BRAIN_BELIEFS_H
#define BW_BRAIN_BELIEFS_H

#include "brain/bot.h"

typedef struct bw_belief {
    int32_t item; /**< What lies at the spot, or BW_NONE. */
    /** It was, or will be, put back at some time between these. */
    int32_t earliest_ms, latest_ms;
    int32_t looked_ms; /**< When the spot was last in view. */
    int32_t shunned_until_ms;
} bw_belief;

typedef struct bw_beliefs {
    bw_belief *spots;
    int32_t glances, last_glanced;
} bw_beliefs;

void bw_beliefs_create(bw_bot *bot);
/** Looks up each spot's item in the bot's tables. */
void bw_beliefs_bind(bw_bot *bot);
void bw_beliefs_note_seen(bw_bot *bot, int32_t spot, bool there);
void bw_beliefs_note_taken(bw_bot *bot, int32_t spot);
/** The chance that the item can be had by someone who gets there at that time. */
float bw_beliefs_chance(const bw_bot *bot, int32_t spot, int32_t arrival_ms);

#endif
