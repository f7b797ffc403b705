/* The distance at which to fight: where the bot's weapon does most, for what the enemy's does back.
 */
#ifndef BW_BRAIN_COMBAT_RANGE_H
#define BW_BRAIN_COMBAT_RANGE_H

#include "brain/bot.h"

/** For the bot's present enemy and weapon. */
float bw_wanted_range(const bw_bot *bot);

#endif
