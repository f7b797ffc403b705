/* Attention: where to look, and why. */
#ifndef BW_BRAIN_ATTENTION_H
#define BW_BRAIN_ATTENTION_H

#include "brain/aim.h"
#include "brain/zones.h"
#include "nav/traveller.h"

/** The first that applies wins. */
typedef enum bw_look_reason {
    BW_LOOK_MOVE, /**< A move that only works when facing it. */
    BW_LOOK_ENEMY,
    BW_LOOK_BUTTON,
    BW_LOOK_SWIM,  /**< Strokes go where the view points. */
    BW_LOOK_NOISE, /**< Or a blow, or where an enemy vanished. */
    BW_LOOK_AHEAD,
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
