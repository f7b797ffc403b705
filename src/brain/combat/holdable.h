/* Holdables: each is kept for the moment when the bot would otherwise soon die. */
#ifndef BW_BRAIN_COMBAT_HOLDABLE_H
#define BW_BRAIN_COMBAT_HOLDABLE_H

#include "brain/bot.h"

bool bw_should_use_holdable(const bw_bot *bot);

#endif
