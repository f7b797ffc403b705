/* Choosing whom to fight. */
#ifndef BW_BRAIN_COMBAT_ENEMY_H
#define BW_BRAIN_COMBAT_ENEMY_H

#include "brain/bot.h"

/** Whether the choice cannot wait: the enemy is gone, or out of sight while another is in view. */
bool bw_enemy_is_stale(const bw_bot *bot);
/** The easiest to kill of those in view, and sooner one who is a danger; failing that, the nearest
 * that the bot knows of. */
void bw_choose_enemy(bw_bot *bot);

#endif
