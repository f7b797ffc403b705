/* Shooting at the enemy's obelisk. */
#ifndef BW_BRAIN_COMBAT_SIEGE_H
#define BW_BRAIN_COMBAT_SIEGE_H

#include "brain/bot.h"

/** False unless the bot is attacking an obelisk, has a clear shot at it, and no enemy is close. */
bool bw_siege_point(const bw_bot *bot, bw_vec3 *out);
/** The weapon that does it most harm from here; BW_NONE if there is none, or no such shot. */
int32_t bw_siege_weapon(const bw_bot *bot);

#endif
