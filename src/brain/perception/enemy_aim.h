/* Enemy aim: how well each enemy shoots, and whether stepping from side to side makes it miss. That
 * does little against one who points at where the bot is and guesses nothing, and then only slows
 * the bot down. */
#ifndef BW_BRAIN_PERCEPTION_ENEMY_AIM_H
#define BW_BRAIN_PERCEPTION_ENEMY_AIM_H

#include "brain/bot.h"

/** Of one enemy's shots at the bot: how many hits their weapons' seeds foretold, and how many it
 * felt. */
typedef struct bw_shots_taken {
    float expected, felt;
} bw_shots_taken;

typedef struct bw_enemy_aim {
    bw_shots_taken strafing, running;
} bw_enemy_aim;

/** The bot has just heard that player fire. */
void bw_enemy_aim_note_shot(bw_bot *bot, int32_t seat, int32_t weapon);
/** The hits that the player lands for each one that the bot's first guesses foretold. */
float bw_enemy_sharpness(const bw_bot *bot, int32_t seat);
/** False once it has learned that strafing saves too few hits from the weapon in that player's
 * hand. */
bool bw_strafing_fools(const bw_bot *bot, int32_t seat);

#endif
