/* Scanning: the only part of the mind that is shown the world. */
#ifndef BW_BRAIN_PERCEPTION_SCAN_H
#define BW_BRAIN_PERCEPTION_SCAN_H

#include "brain/bot.h"

/** Passes what the bot can see, hear and feel to its awareness, beliefs and experience. */
void bw_scan(bw_bot *bot, const bw_snapshot *world);
/** Only what the game tells everyone, the dead included. */
void bw_scan_announcements(bw_bot *bot, const bw_snapshot *world);

#endif
