/* Position: reloading behind cover, lying in wait, and keeping the high ground. */
#ifndef BW_BRAIN_COMBAT_POSITION_H
#define BW_BRAIN_COMBAT_POSITION_H

#include "brain/bot.h"

typedef struct bw_position {
    bw_vec3 shelter, post;      /**< Where it hides, and where it fires from. */
    int32_t peek_ms, loaded_ms; /**< When it sets off back, and when it should be there. */
    int32_t sought_until_ms;    /**< It has looked for cover during the reload that ends then. */
    float sought, found;        /**< Counts of such reloads. */
    int32_t ambush_ms, restless_ms; /**< When its wait ends, and when it may wait again. */
} bw_position;

/** Drops what it was doing, and keeps what it has learned. */
void bw_position_clear(bw_position *position);
/** The share of its reloads in a fight for which it expects to find cover. */
float bw_cover_odds(const bw_bot *bot);
/** Whether it is above its enemy, and does better from there than `edge`, which is the damage a
 * second by which it would be ahead at its best distance on level ground. */
bool bw_holds_high_ground(const bw_bot *bot, float edge);
/** Replaces `wish`, which is the way of the route, if it has a position to take or keep. The bot
 * must be free to move, on the graph. */
bool bw_take_position(bw_bot *bot, bw_vec3 *wish);

#endif
