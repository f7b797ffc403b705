/* The approach: where and when an enemy who is out of sight will come into view. It is a guess from
 * where they were last seen or heard, and from the map. */
#ifndef BW_BRAIN_COMBAT_APPROACH_H
#define BW_BRAIN_COMBAT_APPROACH_H

#include "brain/bot.h"

typedef enum bw_approach_kind {
    BW_APPROACH_NONE,
    BW_APPROACH_WAY,  /**< A corner, a doorway, or where a pad or a teleporter leads. */
    BW_APPROACH_ITEM, /**< One that is about to come back. */
    BW_APPROACH_BUSY  /**< With no enemy in mind, a place where they tend to be. */
} bw_approach_kind;

typedef struct bw_approach {
    bw_approach_kind kind;
    int32_t seat;       /**< Or BW_NONE. */
    bw_vec3 point;      /**< A player's origin, were it there. */
    int32_t soonest_ms; /**< When they could first be there. */
    float dawdle;       /**< The mean of the seconds by which they will be later. */
    float chance;       /**< That they come at all. */
    float run;          /**< Seconds from where they were sensed to the bot. */
    bool is_closing;    /**< That has been getting less. */
    int32_t guessed_ms, review_ms;
} bw_approach;

/** Guesses again, if that is due. */
void bw_approach_review(bw_bot *bot);
/** The chance that the enemy gets there between these many seconds from now. */
float bw_approach_chance(const bw_bot *bot, float from, float to);

#endif
