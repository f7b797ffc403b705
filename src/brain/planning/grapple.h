/* The hook: looking for a hold that shortens the way or leads out of a pit, and swinging on it. */
#ifndef BW_BRAIN_PLANNING_GRAPPLE_H
#define BW_BRAIN_PLANNING_GRAPPLE_H

#include "brain/bot.h"
#include "nav/follow/swing.h"

typedef enum bw_grapple_phase {
    BW_GRAPPLE_IDLE,
    BW_GRAPPLE_AIMING,
    BW_GRAPPLE_HOLDING, /**< The hook is in flight, or pulls. */
    BW_GRAPPLE_LANDING
} bw_grapple_phase;

typedef struct bw_grapple {
    bw_grapple_phase phase;
    int32_t until_ms; /**< When it gives the phase up; while idle, when it next looks for a hold. */
    bw_swing_aim aim;
    bw_vec3 anchor;
} bw_grapple;

/** Before the view turns: replaces the guidance while the bot is using a hook. */
void bw_grapple_review(bw_bot *bot, const bw_journey *journey, bw_guidance *guidance);
/** After it has: whether to hold the trigger for the hook's sake. */
bool bw_grapple_hold(bw_bot *bot, const bw_journey *journey, bw_angles view, bw_guidance *guidance);
bool bw_grapple_is_in_hand(const bw_bot *bot);
/** The weapon to ask for: the hook while it is needed, and otherwise the one chosen. */
int32_t bw_grapple_weapon(const bw_bot *bot);

#endif
