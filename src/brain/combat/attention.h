/* Attention: where to look, and why. */
#ifndef BW_BRAIN_COMBAT_ATTENTION_H
#define BW_BRAIN_COMBAT_ATTENTION_H

#include "brain/combat/aim.h"
#include "brain/combat/zones.h"
#include "nav/follow/traveller.h"

/** The first that applies wins. */
typedef enum bw_look_reason {
    BW_LOOK_MOVE, /**< A jump over a pit, or a move that only works when facing it. */
    BW_LOOK_ENEMY,
    BW_LOOK_SHOOTABLE, /**< A button or a mine. */
    BW_LOOK_HIDDEN,    /**< The way to send a seeker after an enemy out of sight. */
    BW_LOOK_PREFIRE,   /**< Where to send a missile to meet one. */
    BW_LOOK_SWIM,      /**< Strokes go where the view points. */
    BW_LOOK_FRIEND,    /**< One who has just come into view nearby. */
    BW_LOOK_NOISE,     /**< Enemies are likely here: a noise, a hit, or where one will appear. */
    BW_LOOK_ITEM,      /**< The one being fetched, to see whether it is there. */
    BW_LOOK_AHEAD,     /**< Failing that, a busy place in sight, or else the way ahead. */
    BW_LOOK_SAME
} bw_look_reason;

typedef struct bw_gaze {
    bw_look_reason reason;
    bw_aim aim;
    int32_t seat; /**< With BW_LOOK_ENEMY, who it is and where. */
    bw_situation situation;
} bw_gaze;

void bw_attend(bw_bot *bot, const bw_guidance *guidance);

#endif
