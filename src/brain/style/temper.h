/* Temper: what a preset's style puts before its sums. It may flee, rush, take revenge or camp. */
#ifndef BW_BRAIN_STYLE_TEMPER_H
#define BW_BRAIN_STYLE_TEMPER_H

#include "brain/planning/goal.h"

/** False if its style leaves the choice to its estimates. */
bool bw_temper_goal(bw_bot *bot, bw_goal *out);
/** The distance at which it wants to fight, given the one that suits its weapon. */
float bw_temper_range(const bw_bot *bot, float suited);

#endif
