/* Choosing whom to fight. */
#ifndef BW_BRAIN_ENEMY_H
#define BW_BRAIN_ENEMY_H

#include "brain/bot.h"

/** The damage that the bot reckons an enemy can take. */
float bw_enemy_health(const bw_bot *bot);
/** Whether the choice cannot wait: the enemy is gone, or out of sight while another is in view. */
bool bw_enemy_is_stale(const bw_bot *bot);
/** The easiest to kill of those in view; failing that, the one known of most lately. */
int32_t bw_choose_enemy(const bw_bot *bot);

#endif
