/* Going slower than a run. */
#ifndef BW_BRAIN_STYLE_PACE_H
#define BW_BRAIN_STYLE_PACE_H

#include "brain/bot.h"
#include "nav/follow/traveller.h"

/** Eases off the keys, except where the way needs a run. */
void bw_keep_pace(const bw_bot *bot, const bw_guidance *guidance, bw_command *command);

#endif
