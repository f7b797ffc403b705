/* Blind fire: sending a seeker after an enemy who is known of, but out of sight. */
#ifndef BW_BRAIN_COMBAT_BLIND_FIRE_H
#define BW_BRAIN_COMBAT_BLIND_FIRE_H

#include "brain/combat/aim.h"

/** The weapon worth firing at the bot's enemy unseen, or BW_NONE. */
int32_t bw_blind_weapon(const bw_bot *bot);
/** Where to point the weapon in hand, so that its missile both locks on and has room to fly. False
 * if there is no reason to fire, or no such way. */
bool bw_blind_aim(const bw_bot *bot, bw_aim *out);

#endif
