/* Aim: where a weapon must point to hit what the eye, which lags, reports. */
#ifndef BW_BRAIN_COMBAT_AIM_H
#define BW_BRAIN_COMBAT_AIM_H

#include "brain/bot.h"

typedef struct bw_aim {
    bw_vec3 point;    /**< Where the shot should end. */
    bw_vec3 velocity; /**< Of that point. */
    bw_vec3 line;     /**< From the eye along the way to look; above `point` for a lobbed shot. */
    bool in_reach;
    bool is_early; /**< The target will not be there yet, or will be behind cover. */
} bw_aim;

/** Where the bot's eye will be when its next command takes effect. */
bw_vec3 bw_next_eye(const bw_bot *bot);
/** `weapon` may be NULL. */
bw_aim bw_aim_at_player(const bw_bot *bot, int32_t seat, const bw_weapon *weapon);
bw_aim bw_aim_at_point(const bw_bot *bot, bw_vec3 point, const bw_weapon *weapon);

#endif
