/* Dodging: simulates each possible move against every noticed missile, and picks the best trade
 * between damage and progress. */
#ifndef BW_BRAIN_COMBAT_DODGE_H
#define BW_BRAIN_COMBAT_DODGE_H

#include "brain/bot.h"
#include "nav/pilot.h"

/** The last frame's outcome. */
typedef struct bw_dodging {
    bool active;
    bw_steer steer;
    float unchecked, expected; /**< The damage foreseen without the dodge, and with it. */
    float held_up;             /**< Seconds lost to dodging lately. */
} bw_dodging;

/** Returns whether it has changed `steer`. The bot must be free to move, on the graph. */
bool bw_dodge(bw_bot *bot, bw_steer *steer);

#endif
