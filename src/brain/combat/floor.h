/* What the floor round the bot allows, read off the navigation graph without a trace. */
#ifndef BW_BRAIN_COMBAT_FLOOR_H
#define BW_BRAIN_COMBAT_FLOOR_H

#include "brain/bot.h"

/** How far there is plain floor along the unit vector. */
float bw_floor_along(const bw_bot *bot, bw_vec3 way);
/** Whether a step that way keeps clear of pits and of what hurts. */
bool bw_is_safe_along(const bw_bot *bot, bw_vec3 way);

#endif
