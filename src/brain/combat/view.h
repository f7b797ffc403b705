/* The view: a hand on a mouse. It accelerates only so hard, and it slips in proportion to how far
 * it moves, so a still aim at a still target is true and everything else has to be corrected.
 * Unless it is aiming it rests, leaves the looking to the eyes, and turns in single strokes. */
#ifndef BW_BRAIN_COMBAT_VIEW_H
#define BW_BRAIN_COMBAT_VIEW_H

#include "brain/bot.h"

/** Angles are kept as vectors here, with pitch in x and yaw in y. */
typedef struct bw_hand {
    bw_angles angles;
    bw_vec3 rate;          /**< Degrees a second. */
    bw_vec3 slip;          /**< How far the view is from where the bot believes it is. */
    bw_vec3 shortfall;     /**< How far the bot believes it still is from the aim. */
    float overshoot, veer; /**< The present slip along and across each degree turned. */
    int32_t next_slip_ms;
    bool is_turning, is_tilting; /**< A stroke is under way, sideways or up and down. */
} bw_hand;

/** The game has set the view. */
void bw_view_place(bw_hand *hand, bw_angles angles);
/** Turns toward the bot's gaze for one frame. */
bw_angles bw_view_track(bw_bot *bot);

#endif
